import type { Scenario } from "./scenario.ts";
import type { Member } from "./units.ts";

/** A member fights in each battle whose map has their number. */
export const COMPANY: Member[] = [
  { name: "Wren", role: "soldier", level: 2, experience: 0 },
  { name: "Bram", role: "knight", level: 1, experience: 0 },
  { name: "Isolde", role: "archer", level: 1, experience: 0 },
  { name: "Tam", role: "healer", level: 1, experience: 0 },
  { name: "Corin", role: "rider", level: 2, experience: 0 },
  { name: "Sable", role: "mage", level: 3, experience: 0 },
];

// . plain   * forest   ^ hill   ~ water   # wall   @ fort
export const CAMPAIGN: Scenario[] = [
  {
    title: "Raiders on the Road",
    briefing: "Three raiders block the road. Let them come, and strike together.",
    foes: { s: ["soldier", 1, "troop"] },
    map: `
      *  *  .  .  .  .  *  *  ^
      *  .  .  .  *  .  .  .s .
      .  .3 .1 .  .  .  .  .  .
      .  .  .2 .  .  .  .s .  .
      .  .  .  *  .  .  .  .  *
      ~  ~  .  .  .  *  .  .s *
      ~  ~  ~  .  .  *  .  .  ^`,
  },
  {
    title: "The Bridge",
    briefing:
      "Tam the healer joins you. Hold the bridge with armour in front, and mend from behind.",
    foes: { s: ["soldier", 1, "troop"], r: ["rider", 1, "troop"], a: ["archer", 1, "guard"] },
    map: `
      ^  *  .  .  ~  ~  .  .  *  ^  ^
      *  .  .  .  ~  ~  .  .  .  .s *
      .  .3 .1 *  ~  ~  .  .s .  .  .
      .  .4 .2 @  .  .  .  .  .  .  .r
      .  .  .  *  ~  ~  .  .  .s .  .
      .  .  .  .  ~  ~  *  .  .  .  .
      *  .  .  .  ~  ~  ~  .  .  @a .
      *  *  .  .  .  ~  ~  *  .  .  *`,
  },
  {
    title: "Hooves in the Forest",
    briefing: "Corin the rider joins you. Horses founder among trees, and spears bring them down.",
    foes: { r: ["rider", 1, "troop"], s: ["soldier", 2, "troop"], a: ["archer", 1, "veteran"] },
    map: `
      ^  ^  *  .  .  .  .  .  .  .  .  .r
      ^  *  *  .  .  .  .  *  .  .  .  .
      *  .  .  *  .  .  .  .  .  .r .  .
      .  .3 .1 *  .  .  ^  .  .  .  .  .a
      .  .4 .2 .  *  .  ^  .  .  .s .  .
      .  .  .5 *  .  .  .  .  .  .  .  .
      *  .  *  *  .  .  .  .  *  .  .r .
      *  *  .  .  .  ~  ~  .  .  .  .  .
      ^  *  .  .  ~  ~  ~  .  .  .s .  *`,
  },
  {
    title: "The Iron Gate",
    briefing: "Sable the mage joins you: fire ignores armour. Guards hold their posts until you " +
      "come in reach, so draw them out one by one.",
    foes: {
      k: ["knight", 3, "guard"],
      a: ["archer", 3, "guard"],
      m: ["mage", 3, "guard"],
      s: ["soldier", 3, "troop"],
    },
    map: `
      *  *  .  .  .  .  .s #  #  #  #  #  #
      *  .  .  .  *  .  .  .  .k .  .  .  #
      .  .  .  .  .  .  .  #  .  .  .  .m #
      .3 .1 .  .  .  .  .  #  .a .  #  .  #
      .4 .2 .  ^  .  .  .  @k .  .  .  .  #
      .6 .5 .  .  .  .  .  #  .  .  .  @k #
      .  .  .  .  *  .  .  #  .a .  #  .  #
      *  .  .  .  *  .  .s #  .  .  .  .  #
      ~  ~  *  .  .  .  .  #  #  #  #  #  #`,
  },
  {
    title: "Ambush at the Pass",
    briefing: "Veterans close in from both sides, and they go for the weak. Keep Tam and Sable " +
      "out of the danger zone.",
    foes: {
      s: ["soldier", 2, "veteran"],
      r: ["rider", 2, "veteran"],
      a: ["archer", 2, "veteran"],
      k: ["knight", 3, "troop"],
      m: ["mage", 2, "veteran"],
    },
    map: `
      .  .s .  ^  ^  #  #  #  ^  ^  .  .  .  .r
      .  .  .  .  ^  ^  #  ^  ^  .  .  *  .  .
      .a .  *  .  .  *  .  *  .  .  .  .  .  .
      .  .  .  .  .  .1 .3 .5 .  .  .  .  .k .
      ^  .  .  .  *  @2 .4 @  *  .  .  .  .  .m
      .  .  .  .  .  .  .6 .  .  .  *  .  .  .
      .s .  *  .  .  *  .  *  .  .  .  .  .  .
      .  .  .  .  ^  ^  ~  ~  ^  .  .  .  .s .
      .k .  .  ^  ^  ~  ~  ~  ~  ^  .  *  .  .
      .  .  ^  ^  #  ~  ~  ~  ~  ^  ^  .  .  .`,
  },
  {
    title: "The Warlord's Keep",
    briefing: "Morgrath waits on his throne. Break the sally, take the gate, and face him with " +
      "everyone at once.",
    foes: {
      W: ["warlord", 4, "guard", "Morgrath"],
      k: ["knight", 4, "guard"],
      a: ["archer", 3, "guard"],
      m: ["mage", 4, "guard"],
      r: ["rider", 4, "veteran"],
      s: ["soldier", 4, "troop"],
    },
    map: `
      ^  *  .  .  .  .  .  ~  #  #  #  #  #  #  #
      *  .  .  .  *  .  .r ~  #  .  .  .  .  .  #
      .  .  .  .  .  .  .  .  .  .s .  #  .m .  #
      .  .  .  ^  .  .  .  ~  #  .  .  .  .  .  #
      .3 .1 .  .  .  .  .  ~  #  .a .  .  .  .  #
      .4 .2 .  @  .  .  .s .  @k .  .  .  .  @W #
      .6 .5 .  .  .  .  .  ~  #  .a .  .  .  .  #
      .  .  .  *  .  .  .  ~  #  .  .  .  .  .  #
      .  .  .  .  .  .  .  .  .  .s .  #  .k .  #
      *  .  .  .  *  .  .r ~  #  .  .  .  .  .  #
      ^  *  .  .  .  .  .  ~  #  #  #  #  #  #  #`,
  },
];
