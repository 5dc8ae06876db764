import type { GameListing } from "@/core/listing.ts";
import { aircraft } from "@/game/aircraft/listing.ts";
import { gomoku } from "@/game/gomoku/listing.ts";
import { snake } from "@/game/snake/listing.ts";
import { tactics } from "@/game/tactics/listing.ts";

/** Every game, in the order that pages list them. The first is the default. */
export const GAMES: readonly GameListing[] = [aircraft, snake, gomoku, tactics];
