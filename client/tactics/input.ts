import { effect } from "@preact/signals";
import { HEADINGS } from "@/game/geometry.ts";
import { codeOf, DIRECTION_KEYS, focusField, letterOf, onGameKey } from "../keys.ts";
import type { Tile } from "@/game/tactics/terrain.ts";
import type { Stage } from "../stage.ts";
import type { Command } from "./command.ts";
import type { Layout } from "./layout.ts";

/** Mouse, touch and keys: each points at a tile, and then confirms it. */
export function listen(command: Command, { canvas }: Stage, layout: Layout): void {
  const { seat } = command;
  const { signal } = seat;

  function hover(event: PointerEvent): void {
    if (event.pointerType === "mouse") command.point(layout.tileUnder(event));
  }

  /** A finger cannot hover, so its first tap on a target only shows the forecast. */
  function release(event: PointerEvent): void {
    if (event.button !== 0 || !command.open) return;
    const tile = layout.tileUnder(event);
    const seen = event.pointerType === "mouse" || (tile && command.pointsAt(tile));
    command.point(tile);
    if (seen || !command.plan.value?.target) command.confirm();
  }

  function steer(heading: Tile): void {
    const { ground, units } = command.state;
    const onMap = ({ x, y }: Tile): boolean => Boolean(ground[y]?.[x]);
    const from = command.cursor.value;
    const { x, y } = layout.orient(heading);
    const to = from && onMap(from) ? { x: from.x + x, y: from.y + y } : units[0];
    if (onMap(to)) command.point(to);
    focusField(canvas);
  }

  const confirm = (): void => command.cursor.value ? command.confirm() : command.next();
  const shortcuts: Record<string, (() => void) | undefined> = {
    Enter: confirm,
    Space: confirm,
    Backspace: () => command.back(),
    Digit1: () => command.choose("move"),
    Digit2: () => command.choose("attack"),
    Digit3: () => command.choose("wait"),
    h: () => command.choose("heal"),
    n: () => command.next(),
    e: () => command.endTurn(),
    x: () => command.toggleDanger(),
    v: () => command.changePace(),
  };

  canvas.addEventListener("pointermove", hover, { signal });
  canvas.addEventListener("pointerleave", hover, { signal });
  canvas.addEventListener("pointerup", release, { signal });
  canvas.addEventListener("pointerdown", ({ button }) => button === 2 && command.back(), {
    signal,
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  onGameKey(signal, (event) => {
    if (!seat.playing()) return false;
    const direction = DIRECTION_KEYS[event.code];
    const shortcut = shortcuts[codeOf(event)] ?? shortcuts[letterOf(event)];
    if (direction !== undefined) steer(HEADINGS[direction]);
    else if (!event.repeat) shortcut?.();
    return direction !== undefined || shortcut !== undefined;
  });
  // After a choice from the menu, the keys go back to the map.
  const focus = effect(() => {
    if (command.choice.value?.aim || seat.playing()) focusField(canvas);
  });
  signal.addEventListener("abort", focus);
}
