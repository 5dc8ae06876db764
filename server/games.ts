import type {
  GameInfo,
  GameListing,
  ModeInfo,
  ModeListing,
  VersusListing,
} from "@/core/listing.ts";
import type { Options } from "@/core/mode.ts";
import { GAMES } from "@/game/catalog.ts";
import { Refusal } from "./refusal.ts";

/** The catalog without its code, for pages. */
export const GAME_INFOS: GameInfo[] = GAMES.map((game) => ({
  ...game,
  modes: game.modes.map(({ rules: _rules, api: _api, ...info }) => info),
  versus: game.versus?.map(({ rules: _rules, api: _api, ...info }) => info),
}));

export function findGame(id: string = GAMES[0].id): GameListing {
  return pick(GAMES, id, "game");
}

export function findMode(game: string, id: string): ModeListing {
  return pick(findGame(game).modes, id, `mode of ${game}`);
}

export function findVersus(game: string, id: string): VersusListing {
  return pick(findGame(game).versus ?? [], id, `match mode of ${game}`);
}

/** Checks the options asked for, and fills in the defaults of the rest. */
export function resolveOptions(
  { id, options = [] }: Pick<ModeInfo, "id" | "options">,
  asked: Options = {},
): Options {
  for (const name of Object.keys(asked)) pick(options, name, `option of ${id}`);
  const chosen = options.map((option) => {
    const values = option.choices.map(({ value }) => value);
    const wanted = `${asked[option.id] ?? values[0]}`;
    const choice = option.choices.find(({ value }) => `${value}` === wanted);
    if (choice) return { option, choice };
    throw new Refusal("invalid_request", `"${option.id}" must be one of ${values.join(", ")}.`);
  });
  for (const { choice: { title, requires } } of chosen) {
    for (const { option, choice } of chosen) {
      const needed = option.choices.find(({ value }) => value === requires?.[option.id]);
      if (!needed || needed === choice) continue;
      const name = option.title.toLowerCase();
      throw new Refusal(
        "invalid_request",
        `${title} is played only with the ${needed.title} ${name}.`,
      );
    }
  }
  return Object.fromEntries(chosen.map(({ option, choice }) => [option.id, choice.value]));
}

function pick<Item extends { id: string }>(items: readonly Item[], id: string, kind: string): Item {
  const found = items.find((item) => item.id === id);
  if (found) return found;
  const known = items.map((item) => item.id).join(", ") || "none";
  throw new Refusal("invalid_request", `"${id}" is no ${kind}. Known: ${known}.`);
}
