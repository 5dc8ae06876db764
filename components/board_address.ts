import type { BoardQuery, WholeBoardQuery } from "@/schemas/boards.ts";

/** The people's board is the default, so its address does not say so. */
export function boardHref(query: BoardQuery | WholeBoardQuery, path = "/leaderboard"): string {
  const given = Object.entries(query)
    .filter(([name, value]) => value !== undefined && !(name === "who" && value === "people"));
  return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}
