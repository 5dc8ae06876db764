import type { Move } from "@/core/mode.ts";
import { arrowsTo, type Gesture, type Scene } from "@/core/scene.ts";
import { tactician } from "./bot.ts";
import { isEndPhase, readOrder } from "./rules/orders.ts";
import type { TacticsState } from "./rules/rules.ts";
import { sameTile, type Tile } from "./rules/terrain.ts";

/** No walk, blow or banner takes longer to show. */
const EVENT_MS = 900;

function giveOrder(state: TacticsState, move: Move): (Gesture | number)[] {
  if (isEndPhase(move)) return [{ code: "KeyE", key: "e" }];
  const [unit, { to, target }] = readOrder(state, "player", move);
  const size = Math.max(state.ground.length, state.ground[0].length);
  const pick = ({ x, y }: Tile): Gesture[] => [...arrowsTo(x, y, size), { code: "Enter" }];
  return [
    ...pick(unit),
    ...sameTile(unit, to) ? [] : [...pick(to), EVENT_MS],
    ...target?.side === "player" ? [{ code: "KeyH", key: "h" }] : [],
    ...target ? pick(target) : [{ code: "Digit3" }],
  ];
}

const lastBattle: Scene<TacticsState> = {
  title: "The last battle of Tactics",
  mode: "campaign",
  move: tactician(3),
  begins: ({ battle, turn }) => battle === 6 && turn === 2,
  turn: (before, move, events) => [...giveOrder(before, move), EVENT_MS * events.length],
  photogenic: () => true,
  crop: { x: 0, y: 52, width: 960 },
};

export const SCENES: Scene[] = [lastBattle];
