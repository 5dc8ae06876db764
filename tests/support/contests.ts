import type { Contest } from "@/schemas/contests.ts";
import type { RunResult, Save } from "@/schemas/runs.ts";
import type { TestArcade } from "./arcade.ts";
import type { Answer, Client } from "./client.ts";
import { winWith } from "./scores.ts";

export const MINUTE = 60_000;
export const CLASSIC = { game: "aircraft", mode: "classic" };

export function inMinutes(site: TestArcade, minutes: number): string {
  return new Date(site.arcade.now() + minutes * MINUTE).toISOString();
}

/** A contest, driven through the API. */
export class TestContest {
  readonly id: string;
  readonly path: string;
  readonly code: string;
  readonly key: string;

  constructor(readonly organiser: Client, { contest, code = "", screenKey = "" }: Contest) {
    [this.id, this.path, this.code, this.key] = [
      contest,
      `/api/contests/${contest}`,
      code,
      screenKey,
    ];
  }

  /** Open for two hours, with one round of Aircraft War, unless `terms` say otherwise. */
  static async create(
    site: TestArcade,
    terms = {},
    organiser = site.client(),
  ): Promise<TestContest> {
    const usual = { title: "Friday cup", rounds: [CLASSIC], endsAt: inMinutes(site, 120) };
    const contest = await organiser.ok("POST", "/api/contests", { ...usual, ...terms });
    organiser.token ??= contest.token;
    return new TestContest(organiser, contest);
  }

  async join(
    name?: string,
    client = this.organiser.site.client(),
  ): Promise<Client & { id: string }> {
    const { token, you } = await client.ok("POST", "/api/contests/join", { code: this.code, name });
    client.token ??= token;
    return Object.assign(client, { id: you.player.id });
  }

  read(viewer = this.organiser): Promise<Contest> {
    return viewer.get(this.path);
  }

  change(change: object): Promise<Contest> {
    return this.organiser.ok("PATCH", this.path, change);
  }

  start(member: Client, more = {}): Promise<Save> {
    return member.start(CLASSIC.game, CLASSIC.mode, { contest: this.id, ...more });
  }

  /** Like `start`, for one that may be refused. */
  askToStart(member: Client, more = {}): Promise<Answer> {
    return member.call("POST", "/api/runs", { ...CLASSIC, contest: this.id, ...more });
  }

  /** Finishes the member's try under way, or else a new one, with this score. */
  score(member: Client, score: number): Promise<RunResult> {
    return winWith(member, score, { contest: this.id });
  }
}
