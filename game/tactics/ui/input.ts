import { effect } from "@preact/signals";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { HelpLine } from "@/client/game_ui.ts";
import { codeOf, DIRECTION_KEYS, focusField, letterOf, onGameKey } from "@/client/input/keys.ts";
import { HEADINGS } from "@/core/geometry.ts";
import type { Tile } from "../rules/terrain.ts";
import type { Battle } from "./battle.ts";
import { type Run, TacticsController } from "./controller.ts";
import type { MapLayout } from "./layout.ts";
import type { BattleView } from "./view.ts";

/** By a key's code or letter. */
type Shortcuts = Record<string, (() => void) | undefined>;

export function controlsHelp(...moreKeys: string[]): HelpLine[] {
  const keys = [
    "N next unit or target",
    "1 move",
    "2 attack",
    "3 wait",
    "H heal",
    "E end turn",
    "X danger",
    ...moreKeys,
  ];
  return [
    { topic: "Mouse", text: "Click a unit, then a tile or a target. Right-click goes back." },
    { topic: "Keys", text: `Arrows and Enter choose; Esc goes back. ${keys.join(", ")}.` },
    {
      topic: "Touch",
      text: "Tap a unit, then a tile. Tap a target for a forecast, and again to act.",
    },
  ];
}

/** Makes a controller that takes the input and marks `view`, until the run's signal aborts. */
export function connectControls<State extends Battle>(
  run: Run,
  surface: FieldCanvas,
  view: BattleView<State>,
  state: State,
  moreShortcuts: Shortcuts = {},
): TacticsController<State> {
  const controller = new TacticsController(run, view.playbackFrom(state), surface);
  listen(controller, surface, view.layout, moreShortcuts);
  view.marks = () => run.signal.aborted ? {} : controller.marks.value;
  return controller;
}

/** Mouse, touch and keys: each points at a tile, and then confirms it. */
function listen(
  controller: TacticsController,
  { canvas }: FieldCanvas,
  layout: MapLayout,
  moreShortcuts: Shortcuts,
): void {
  const { run } = controller;
  const { signal } = run;

  function hover(event: PointerEvent): void {
    if (event.pointerType === "mouse") controller.point(layout.tileUnder(event));
  }

  /** A finger cannot hover, so its first tap on a target only shows the forecast. */
  function release(event: PointerEvent): void {
    if (event.button !== 0 || !controller.inspecting) return;
    const tile = layout.tileUnder(event);
    const seen = event.pointerType === "mouse" || (tile && controller.pointsAt(tile));
    controller.point(tile);
    if (seen || !controller.plan.value?.target) controller.confirm();
  }

  function steer(heading: Tile): void {
    const { ground, units } = controller.state;
    const onMap = ({ x, y }: Tile): boolean => Boolean(ground[y]?.[x]);
    const from = controller.cursor.value;
    const { x, y } = layout.orient(heading);
    const to = from && onMap(from)
      ? { x: from.x + x, y: from.y + y }
      : units.find(({ side }) => side === "player") ?? units[0];
    if (onMap(to)) controller.point(to);
    focusField(canvas);
  }

  const confirm = (): void => controller.cursor.value ? controller.confirm() : controller.next();
  const shortcuts: Shortcuts = {
    Enter: confirm,
    Space: confirm,
    Backspace: () => controller.back(),
    Digit1: () => controller.choose("move"),
    Digit2: () => controller.choose("attack"),
    Digit3: () => controller.choose("wait"),
    h: () => controller.choose("heal"),
    n: () => controller.next(),
    e: () => controller.endTurn(),
    x: () => controller.toggleDanger(),
    ...moreShortcuts,
  };

  canvas.addEventListener("pointermove", hover, { signal });
  canvas.addEventListener("pointerleave", hover, { signal });
  canvas.addEventListener("pointerup", release, { signal });
  canvas.addEventListener("pointerdown", ({ button }) => button === 2 && controller.back(), {
    signal,
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  onGameKey(signal, (event) => {
    if (!run.watching()) return false;
    const direction = DIRECTION_KEYS[event.code];
    const shortcut = shortcuts[codeOf(event)] ?? shortcuts[letterOf(event)];
    if (direction !== undefined) steer(HEADINGS[direction]);
    else if (!event.repeat) shortcut?.();
    return direction !== undefined || shortcut !== undefined;
  });
  // After a choice from the menu, the keys go back to the map.
  const focus = effect(() => {
    if (controller.choice.value?.aim || run.playing()) focusField(canvas);
  });
  signal.addEventListener("abort", focus);
}
