import * as v from "valibot";
import type { ModeApi } from "@/core/listing.ts";
import { described } from "@/schemas/common.ts";
import { Seat } from "@/schemas/matches.ts";
import {
  form,
  inputOf,
  Integer,
  integer,
  keyOf,
  listOf,
  objectOf,
  part,
  Random,
  range,
} from "@/schemas/mode_api.ts";
import { BLACK, DEFAULT_SIZE, RULES, WHITE } from "./rules/board.ts";
import { CLOSE, type FriendlyState, UNDO } from "./rules/friendly.ts";
import type { GameState } from "./rules/game.ts";
import type { GauntletState } from "./rules/gauntlet.ts";
import { LEVELS } from "./rules/levels.ts";
import {
  GIVE_UP,
  MOST_MISTAKES,
  type Puzzle,
  type PuzzlesState,
  START_OVER,
} from "./rules/puzzles.ts";
import type { Result } from "./rules/result.ts";
import { ADD_TWO, TAKE_BLACK, TAKE_WHITE } from "./rules/swap2.ts";

export const BOARD_SIZES = [DEFAULT_SIZE, 19];
const LARGEST = Math.max(...BOARD_SIZES);

function stone(size: number, description: string): ReturnType<typeof form> {
  const along = (name: string, from: string): v.GenericSchema<number> =>
    part(name, 0, size - 1, `From the ${from}, and less than the state's \`size\`.`);
  return form([along("x", "left"), along("y", "top")], description);
}

const GAME_FORMS = [
  stone(LARGEST, "Places the next stone on a free point."),
  form(TAKE_BLACK, "Swap2: takes Black, after three stones or five."),
  form(TAKE_WHITE, "Swap2: takes White, after three stones or five, and so moves next."),
  form(ADD_TWO, "Swap2: after three stones, chooses to place two more."),
];

const colour = described(v.picklist([BLACK, WHITE]), `${BLACK} is Black, and ${WHITE} White.`);

const result = described(
  v.nullable(
    objectOf<Result>()("Result", {
      winner: described(v.nullable(colour), "Null for a draw."),
      line: described(v.nullable(v.strictTuple([Integer, Integer])), "The winning row's two ends."),
    }),
  ),
  "Null while the game is open.",
);

const HANDICAP = listOf(Integer, "White stones that stood there before the first move.");

const POSITION = {
  size: integer("Points along each side."),
  moves: listOf(Integer, "The stones in order, Black's first, each as the point `y * size + x`."),
  handicap: v.optional(HANDICAP),
  rule: v.optional(described(keyOf(RULES), "Without it, freestyle.")),
};

const GAME = {
  ...POSITION,
  swap2: v.optional(described(
    v.object({
      black: described(v.nullable(Seat), "The seat that plays Black. Null until that is settled."),
      addsTwo: described(v.boolean(), "Whether seat 1 chose to place two more."),
    }),
    "Absent in a free opening, where seat 0 plays Black.",
  )),
  result,
};

const GAME_RULES = "Stones alternate from Black, and five in a row wins, as the `rule` has it. " +
  "Under Swap2, seat 0 places three stones. Seat 1 then takes a colour, or places two more and " +
  "lets seat 0 take one. So a choice is due when `swap2.black` is null and there are 3 stones, " +
  "or 5 with `swap2.addsTwo`.";

const GAME_SIZES = { defaultSize: DEFAULT_SIZE, largestSize: LARGEST };

export const ONLINE_API: ModeApi<GameState> = {
  howToPlay: GAME_RULES,
  sizes: GAME_SIZES,
  input: inputOf("OnlineInput", ...GAME_FORMS),
  state: objectOf<GameState>()("OnlineState", GAME),
  example: [[7, 7], [8, 7], [8, 8]],
};

const friendly: ModeApi<FriendlyState> = {
  ...ONLINE_API,
  howToPlay: `You send the moves of both sides, so there is no score. ${GAME_RULES}`,
  input: inputOf(
    "Input",
    ...GAME_FORMS,
    form(UNDO, "Takes the last move back."),
    form(CLOSE, "Ends the run of a decided game."),
  ),
  state: objectOf<FriendlyState>()("State", {
    ...GAME,
    computer: described(
      v.nullable(v.object({ colour, level: keyOf(LEVELS) })),
      "The side that the page's engine plays. The server makes no move for it.",
    ),
    closed: described(v.boolean(), "The run has ended."),
  }),
};

const gauntlet: ModeApi<GauntletState> = {
  howToPlay: "You are Black, and the server replies to each stone. Five or more in a row wins " +
    "the round, and scores more in a later round and with fewer stones. Each new round gives " +
    "White one more stone in `handicap`. The first round that you do not win ends the run.",
  sizes: { size: DEFAULT_SIZE },
  input: inputOf("GauntletInput", stone(DEFAULT_SIZE, "Places your stone on a free point.")),
  state: objectOf<GauntletState>()("GauntletState", {
    ...POSITION,
    handicap: HANDICAP,
    round: integer("From 1."),
    score: Integer,
    result,
    random: Random,
  }),
  example: [[3, 3], [2, 3]],
};

const puzzle = objectOf<Puzzle>()("Puzzle", {
  black: v.array(Integer),
  white: v.array(Integer),
  length: integer("The fewest stones that win it, the five included."),
});

const puzzles: ModeApi<PuzzlesState> = {
  howToPlay: "You are Black, and win each puzzle by making four after four, which the server " +
    "blocks, and at last five. Any other stone is a mistake, and is not placed. Mistakes and " +
    "extra stones cost points, and too many mistakes lose the puzzle.",
  sizes: { size: DEFAULT_SIZE, mostMistakes: MOST_MISTAKES },
  input: inputOf(
    "PuzzlesInput",
    stone(DEFAULT_SIZE, "Tries a stone on a free point."),
    form(START_OVER, "Takes back your stones in this puzzle, as a mistake."),
    form(GIVE_UP, "Gives this puzzle up."),
  ),
  state: objectOf<PuzzlesState>()("PuzzlesState", {
    ...POSITION,
    puzzles: v.array(puzzle),
    round: integer("The puzzle on the board, from 1."),
    mistakes: range(0, MOST_MISTAKES, "In that puzzle."),
    points: listOf(Integer, "For each puzzle that is over."),
    score: Integer,
    ended: v.boolean(),
  }),
  example: [GIVE_UP],
};

export const MODE_APIS = { computer: friendly, local: friendly, gauntlet, puzzles };
