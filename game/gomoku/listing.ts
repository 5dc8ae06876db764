import type { GameListing, OptionInfo } from "@/core/listing.ts";
import { computer, DEFAULT_SIZE, local } from "./rules/friendly.ts";
import { gauntlet } from "./rules/gauntlet.ts";
import { LEVELS } from "./rules/levels.ts";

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
  modes: [
    {
      id: "computer",
      title: "Computer",
      description: "From Novice to Master, with hints and a review.",
      ranked: false,
      options: [LEVEL, SIDE, SIZE],
      rules: computer,
    },
    {
      id: "local",
      title: "Friend",
      description: "Two players at one board.",
      ranked: false,
      options: [SIZE],
      rules: local,
    },
    {
      id: "gauntlet",
      title: "Gauntlet",
      description: "Ranked. Beat Novice again and again as its head start grows.",
      ranked: true,
      rules: gauntlet,
    },
  ],
};
