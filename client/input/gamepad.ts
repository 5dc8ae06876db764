import { HEADINGS } from "@/core/geometry.ts";
import { eachFrame } from "../canvas/loop.ts";
import { DIRECTION_KEYS } from "./keys.ts";

/** The key that each button of the standard layout stands for. */
const BUTTON_KEYS: Readonly<Record<number, string>> = {
  0: "Space",
  1: "KeyX",
  2: "KeyX",
  5: "KeyX",
  7: "Space",
  9: "Escape",
  12: "ArrowUp",
  13: "ArrowDown",
  14: "ArrowLeft",
  15: "ArrowRight",
};

/** By direction. */
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
/** A stick counts once it leans this far along an axis. */
const DEAD_ZONE = 0.4;

/** Gives the arrow keys that a gamepad's stick holds. */
type StickReader = (pad: Gamepad) => string[];

/** Makes gamepads press keys, so that whatever can be played by keyboard can be played by them. */
export function bindGamepads(signal: AbortSignal): void {
  let held: string[] = [];
  const stickReaders = new Map<string, StickReader>();
  const keysDown = (pad: Gamepad): string[] => {
    const name = `${pad.index} ${pad.id}`;
    const readStick = stickReaders.get(name) ?? stickReader(pad);
    stickReaders.set(name, readStick);
    const buttons = pad.buttons.flatMap(({ pressed }, at) => pressed ? BUTTON_KEYS[at] ?? [] : []);
    return [...buttons, ...readStick(pad)];
  };
  eachFrame(signal, () => {
    const down = [...new Set(navigator.getGamepads().flatMap((pad) => pad ? keysDown(pad) : []))];
    for (const code of held) if (!down.includes(code)) send("keyup", code);
    for (const code of down) if (!held.includes(code)) press(code);
    held = down;
  });
}

/**
 * Pedals and throttles rest at one end of their axes. So outside the standard layout, an axis is
 * taken for a stick's only if it is centred when the device is first seen.
 */
function stickReader({ mapping, axes: atFirst }: Gamepad): StickReader {
  const isStick = atFirst.map((lean) => mapping === "standard" || Math.abs(lean) <= DEAD_ZONE);
  return ({ axes }) => {
    const [x, y] = [0, 1].map((axis) => isStick[axis] ? axes[axis] : 0);
    return ARROWS.filter((_, way) => HEADINGS[way].x * x + HEADINGS[way].y * y > DEAD_ZONE);
  };
}

function send(type: "keydown" | "keyup", code: string): void {
  const key = code === "Space" ? " " : code.replace("Key", "");
  const target = document.activeElement?.closest("canvas") ?? document.body;
  target.dispatchEvent(new KeyboardEvent(type, { code, key, bubbles: true }));
}

/** The browser does not work a dialog for made-up keys, so that is done here. */
function press(code: string): void {
  const choices = [...document.querySelectorAll<HTMLElement>(".dialog :is(a, button, select)")];
  if (choices.length === 0) return send("keydown", code);
  const primary = choices.find((choice) => choice.matches(".primary")) ?? choices[0];
  if (code === "Escape") return primary.click();
  const chosen = choices.find((choice) => choice === document.activeElement) ?? primary;
  const direction = DIRECTION_KEYS[code];
  if (direction !== undefined) {
    const { x, y } = HEADINGS[direction];
    choices.at((choices.indexOf(chosen) + x + y) % choices.length)?.focus({ focusVisible: true });
  } else if (code === "Space") {
    if (!(chosen instanceof HTMLSelectElement)) return chosen.click();
    chosen.selectedIndex = (chosen.selectedIndex + 1) % chosen.length;
  }
}
