import type { GameListing } from "@/core/listing.ts";
import type { TestKit } from "@/core/test_kit.ts";
import { GAMES } from "@/game/catalog.ts";

/** Each game with its folder's test kit, in the catalog's order. */
export const TEST_KITS: (TestKit & { game: GameListing })[] = await Promise.all(
  GAMES.map(async (game) => {
    const { kit } = await import(`../../game/${game.id}/test_kit.ts`);
    return { game, ...kit };
  }),
);
