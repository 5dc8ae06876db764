import type { CreateBot, TestKit } from "@/core/test_kit.ts";
import { pilot, SKILLS } from "./arcade_bot.ts";
import { hunter } from "./classic_bot.ts";
import type { ArcadeState } from "./rules/arcade/state.ts";
import { SCENES } from "./scenes.ts";

const weakPilot: CreateBot = () => pilot(SKILLS.weak);

export const kit: TestKit = {
  bots: {
    classic: hunter,
    blitz: () => pilot(SKILLS.middling),
    arcade: weakPilot,
    daily: weakPilot,
    practice: weakPilot,
  },
  browser: { mode: "arcade", keys: [], changedByUp: ({ ship }: ArcadeState) => ship.y },
  scenes: SCENES,
};
