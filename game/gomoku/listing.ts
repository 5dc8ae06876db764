import { type GameListing, listModes, type OptionInfo } from "@/core/listing.ts";
import { BOARD_SIZES, MODE_APIS, ONLINE_API } from "./api.ts";
import { PLAYED_RULES, RULES } from "./rules/board.ts";
import { LEVELS } from "./rules/levels.ts";
import { GOMOKU_MODES } from "./rules/modes.ts";
import { online } from "./rules/online.ts";
import { RENJU_SIZE } from "./rules/renju.ts";

const SIZE: OptionInfo = {
  id: "size",
  title: "Board",
  choices: BOARD_SIZES.map((value) => ({ value, title: `${value} × ${value}` })),
};

const SIDE: OptionInfo = {
  id: "side",
  title: "You play",
  choices: [
    { value: "black", title: "Black", description: "Under Swap2, you place the opening." },
    {
      value: "white",
      title: "White",
      description: "Under Swap2, the computer places the opening.",
    },
  ],
};

const LEVEL: OptionInfo = {
  id: "level",
  title: "Level",
  choices: Object.entries(LEVELS).map(([value, { title }]) => ({ value, title })),
};

const RULE: OptionInfo = {
  id: "rule",
  title: "Rule",
  choices: PLAYED_RULES.map((value) => ({
    value,
    ...RULES[value],
    ...value === "renju" && { requires: { size: RENJU_SIZE } },
  })),
};

const OPENING: OptionInfo = {
  id: "opening",
  title: "Opening",
  choices: [{ value: "free", title: "Free", description: "Black begins, anywhere on the board." }, {
    value: "swap2",
    title: "Swap2",
    description: "One places three stones, and the other picks a colour.",
  }],
};

export const gomoku: GameListing = {
  id: "gomoku",
  title: "Gomoku",
  description: "Five in a row, against a friend or five levels of computer.",
  accent: "#f2b866",
  modes: listModes(GOMOKU_MODES, MODE_APIS, {
    computer: {
      title: "Computer",
      description: "From Novice to Master, with hints and a review.",
      options: [LEVEL, SIDE, RULE, OPENING, SIZE],
    },
    local: {
      title: "Two players",
      description: "Take turns on this screen.",
      options: [RULE, OPENING, SIZE],
    },
    gauntlet: {
      title: "Gauntlet",
      description: "Ranked. Beat Novice again and again as its head start grows.",
      ui: "gauntlet",
    },
    puzzles: {
      title: "Puzzles",
      description: "Today's five, each won by making four after four.",
      daily: true,
      ui: "puzzles",
    },
  }),
  pages: [{
    id: "analysis",
    title: "Analysis and records",
    description: "Open a Gomoku record or set up a position, and see what the engine makes of it.",
  }],
  versus: [
    {
      id: "online",
      title: "Online",
      description: "Five in a row against another player.",
      options: [RULE, OPENING, SIZE],
      ratedOptions: { rule: "standard", opening: "swap2" },
      rules: online,
      api: ONLINE_API,
    },
  ],
};
