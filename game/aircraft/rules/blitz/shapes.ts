import { cosine, FULL_TURN, sine, UNIT } from "../arcade/angles.ts";
import { flown } from "../field.ts";

/** Where a member flies in its formation. */
export interface Place {
  /** Ticks behind the leader. */
  delay: number;
  /** Pixels below the formation's row. */
  offset: number;
  /** −1 if it flies the mirror image of the formation's route. */
  side?: number;
}

/** 0, 1, −1, 2, −2 and so on. */
function outward(index: number): number {
  return index % 2 === 1 ? (index + 1) / 2 : -index / 2;
}

export const SHAPES = {
  file: (index) => ({ delay: 22 * index, offset: 0 }),
  slant: (index) => ({ delay: 20 * index, offset: 45 * index }),
  wall: (index) => ({ delay: 0, offset: 90 * index }),
  pickets: (index) => ({ delay: 30 * index, offset: 230 * index }),
  vee: (index) => ({ delay: 24 * Math.abs(outward(index)), offset: 52 * outward(index) }),
  /** Three abreast. */
  block: (index) => ({ delay: 32 * Math.floor(index / 3), offset: 68 * (index % 3) }),
  /** Two files, each the other's mirror image. */
  twins(index) {
    const side = index % 2 === 0 ? 1 : -1;
    return { delay: 24 * Math.floor(index / 2), offset: 110 * side, side };
  },
  ring(index, count) {
    const angle = flown(FULL_TURN, index, count);
    return {
      delay: flown(6 * count, UNIT - cosine(angle), UNIT),
      offset: flown(13 * count, sine(angle), UNIT),
    };
  },
} satisfies Record<string, (index: number, count: number) => Place>;

export type ShapeName = keyof typeof SHAPES;
