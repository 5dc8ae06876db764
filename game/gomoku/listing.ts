import { type GameListing, listModes, type OptionInfo } from "@/core/listing.ts";
import { DEFAULT_SIZE } from "./rules/friendly.ts";
import { LEVELS } from "./rules/levels.ts";
import { GOMOKU_MODES } from "./rules/modes.ts";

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
      title: "Friend",
      description: "Two players at one board.",
      options: [SIZE],
    },
    gauntlet: {
      title: "Gauntlet",
      description: "Ranked. Beat Novice again and again as its head start grows.",
    },
  }),
};
