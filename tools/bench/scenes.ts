import type { Scene } from "@/core/scene.ts";
import { TEST_KITS } from "@/tests/support/test_kits.ts";

export interface GameScene extends Scene {
  game: string;
}

/** Every game's scenes. The first is the README's screenshot. */
export const SCENES: readonly GameScene[] = TEST_KITS.flatMap(({ game, scenes }) =>
  scenes.map((scene) => ({ ...scene, game: game.id }))
);
