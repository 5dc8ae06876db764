import type { Seat } from "@/core/versus.ts";
import { TAKE_WHITE } from "@/game/gomoku/rules/swap2.ts";
import type { Match } from "@/schemas/matches.ts";
import type { TestArcade } from "./arcade.ts";
import type { Answer, Client } from "./client.ts";

export const FRIENDLY = { game: "gomoku", mode: "online" };
export const BLITZ = { clock: { seconds: 60, increment: 2 } };
export const RATED = { ...BLITZ, rated: true };

/** Fills the board line by line, which makes no row of five in the first 60 moves. */
export function nthPoint(index: number): number[] {
  return [index % 15, Math.floor(index / 15)];
}

export function invite(host: Client, terms: object = {}): Promise<Match> {
  return host.ok("POST", "/api/matches", { ...FRIENDLY, ...terms });
}

/** A match with a client for each seat. */
export class TestMatch {
  readonly path: string;

  constructor(readonly id: string, readonly players: [Client, Client]) {
    this.path = `/api/matches/${id}`;
  }

  /** Seat 1 plays through `other`, which may be another instance. */
  static async start(site: TestArcade, terms: object = {}, other = site): Promise<TestMatch> {
    const players: [Client, Client] = [site.client(), other.client()];
    const { match } = await invite(players[0], { seat: 0, ...terms });
    await players[1].ok("POST", `/api/matches/${match}/join`);
    return new TestMatch(match, players);
  }

  read(): Promise<Match> {
    return this.players[0].site.client().get(this.path);
  }

  move(seat: Seat, from: number, input = nthPoint(from), more = {}): Promise<Answer> {
    return this.players[seat].call("POST", `${this.path}/moves`, { from, input, ...more });
  }

  act(seat: Seat, action: string, more = {}): Promise<Answer> {
    return this.players[seat].call("POST", `${this.path}/actions`, { action, ...more });
  }

  /** Makes `count` more moves, whoever's turn it is. In Swap2, the chooser takes White. */
  async play(count: number): Promise<Match> {
    let match = await this.read();
    for (let made = 0; made < count; made++) {
      const { inputCount: from, toMove, options } = match;
      const input = options.opening === "swap2" && from === 3 ? TAKE_WHITE : nthPoint(from);
      match = await this.players[toMove ?? 0].ok("POST", `${this.path}/moves`, { from, input });
    }
    return match;
  }
}
