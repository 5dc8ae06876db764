import { aircraft } from "./aircraft/listing.ts";
import { gomoku } from "./gomoku/listing.ts";
import type { GameListing } from "./listing.ts";
import { snake } from "./snake/listing.ts";
import { tactics } from "./tactics/listing.ts";

/** Every game, in the order that pages list them. The first is the default. */
export const GAMES: readonly GameListing[] = [aircraft, snake, gomoku, tactics];
