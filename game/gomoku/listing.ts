import { type GameListing, listModes, type OptionInfo } from "@/core/listing.ts";
import { DEFAULT_SIZE, RULE_NAMES } from "./rules/board.ts";
import { LEVELS } from "./rules/levels.ts";
import { GOMOKU_MODES } from "./rules/modes.ts";
import { online } from "./rules/online.ts";

const SIZE: OptionInfo = {
  id: "size",
  title: "Board",
  choices: [DEFAULT_SIZE, 19].map((value) => ({ value, title: `${value} × ${value}` })),
};

const SIDE: OptionInfo = {
  id: "side",
  title: "You play",
  choices: [{ value: "black", title: "Black" }, { value: "white", title: "White" }],
};

const LEVEL: OptionInfo = {
  id: "level",
  title: "Level",
  choices: Object.entries(LEVELS).map(([value, { title }]) => ({ value, title })),
};

const RULE_LINES: Record<string, string> = {
  freestyle: "Five or more in a row wins.",
  standard: "Exactly five wins, and six does not.",
  renju: "Black may not make six, two fours or two open threes.",
};

const RULE: OptionInfo = {
  id: "rule",
  title: "Rule",
  choices: Object.entries(RULE_NAMES).map(([value, title]) => ({
    value,
    title,
    description: RULE_LINES[value],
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
  modes: listModes(GOMOKU_MODES, {
    computer: {
      title: "Computer",
      description: "From Novice to Master, with hints and a review.",
      options: [LEVEL, SIDE, SIZE],
    },
    local: {
      title: "Two players",
      description: "Take turns on this screen.",
      options: [SIZE],
    },
    gauntlet: {
      title: "Gauntlet",
      description: "Ranked. Beat Novice again and again as its head start grows.",
    },
  }),
  versus: [
    {
      id: "online",
      title: "Online",
      description: "Five in a row against another player.",
      options: [RULE, OPENING, SIZE],
      ratedOptions: { rule: "standard", opening: "swap2" },
      rules: online,
    },
  ],
};
