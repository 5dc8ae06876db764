import type { Match } from "@/schemas/matches.ts";
import { createPlayer } from "@/server/players/players.ts";
import type { TestArcade } from "./arcade.ts";
import type { Client } from "./client.ts";

export type Named = Client & { id: string };

export const RATED = { rated: true, clock: { days: 1 } };

export async function namedPlayer(site: TestArcade, name: string): Promise<Named> {
  const { player: { id }, token } = await createPlayer(site.arcade);
  const client = Object.assign(site.client(), { id, token });
  await client.ok("PATCH", "/api/player", { name });
  return client;
}

/** The host moves first. */
export function invite(host: Client, terms: object = {}): Promise<Match> {
  host.site.wait(1);
  return host.ok("POST", "/api/matches", { game: "gomoku", mode: "online", seat: 0, ...terms });
}

export async function begin(host: Client, guest: Client, terms: object = {}): Promise<Match> {
  return guest.ok("POST", `/api/matches/${(await invite(host, terms)).match}/join`);
}

/** A match of Gomoku that `loser` resigns once both have moved. */
export async function beat(winner: Client, loser: Client, terms: object = {}): Promise<Match> {
  const { match, options } = await begin(winner, loser, terms);
  const inputs = options.opening === "swap2" ? [[7, 7], [7, 8], [8, 8], [1]] : [[7, 7], [7, 8]];
  for (const [from, input] of inputs.entries()) {
    const mover = from < inputs.length - 1 ? winner : loser;
    await mover.ok("POST", `/api/matches/${match}/moves`, { from, input });
  }
  return loser.ok("POST", `/api/matches/${match}/actions`, { action: "resign" });
}
