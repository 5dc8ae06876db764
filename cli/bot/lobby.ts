import { ApiError } from "@/client/api.ts";
import type { MatchSummary } from "@/schemas/matches.ts";
import { type Bot, GOMOKU, isGomoku } from "./bot.ts";
import { isOver, MatchPlayer } from "./match_player.ts";
import type { BotSettings } from "./settings.ts";

/** The bot stays in its latest ended matches for a while, in case a rematch is offered. */
const STAY = { ms: 10 * 60_000, matches: 8 };
/** Within the time that a command gets to stop. */
const LEAVING_MS = 2000;

/** Keeps the bot in as many matches as it may play: by its own invitation, and by others'. */
export class Lobby {
  readonly #players = new Map<string, MatchPlayer>();
  readonly #playing = new Set<string>();
  /** Oldest first. */
  readonly #ended = new Set<MatchPlayer>();
  readonly #failure = Promise.withResolvers<never>();
  /** The id of its own open invitation. */
  #invitation: string | null = null;
  /** Changes to that invitation are made one after another. */
  #upkeep = Promise.resolve();

  constructor(
    private readonly bot: Bot,
    private readonly settings: Pick<BotSettings, "clock" | "matches">,
  ) {}

  /** Until the bot is stopped. Throws if it cannot go on. */
  run(): Promise<void> {
    return Promise.race([this.#listen(), this.#failure.promise]);
  }

  /** Withdraws the invitation. Matches stay open, and are taken up again at the next start. */
  async leave(): Promise<void> {
    if (!this.#invitation) return;
    const details = {
      id: this.#invitation,
      body: { action: "abort" },
      timeoutMs: LEAVING_MS,
    } as const;
    await this.bot.arcade.attempt("POST /api/matches/{id}/actions", details);
  }

  async #listen(): Promise<void> {
    await this.#resume();
    this.#keepInvitation();
    for await (const { event, data } of this.bot.arcade.events("me=true", this.bot.stopped)) {
      if (event === "invited") await this.#answer(JSON.parse(data));
      if (event === "turn") this.#follow(JSON.parse(data));
    }
  }

  /** An invitation that an earlier start left in the lobby may be on other terms. */
  async #resume(): Promise<void> {
    for (const status of ["waiting", "playing"] as const) {
      const query = { player: this.bot.player.id, game: GOMOKU.game, status, limit: 100 };
      const list = await this.bot.arcade.request("GET /api/matches", { query });
      if (list instanceof ApiError) throw list;
      for (const match of list.matches) {
        if (status === "playing") this.#follow(match);
        else if (match.listed) await this.#act(match.match, "abort");
      }
    }
  }

  async #answer(invitation: MatchSummary): Promise<void> {
    const { match: id, url } = invitation;
    const outcome = this.#objectionTo(invitation) ??
      await this.bot.arcade.request("POST /api/matches/{id}/join", { id });
    if (!(outcome instanceof Error)) return this.#follow(outcome);
    this.bot.log(`${url} Declined. ${outcome.message}`);
    await this.#act(id, "decline");
  }

  #objectionTo(invitation: MatchSummary): Error | null {
    if (!isGomoku(invitation)) return new Error("It is not Gomoku.");
    if (invitation.clock && "days" in invitation.clock) {
      return new Error("A match by days would take up a place for weeks.");
    }
    return this.#hasRoom() ? null : new Error("There are enough matches under way.");
  }

  #follow(match: MatchSummary): void {
    const id = match.match;
    if (!isGomoku(match) || this.#players.has(id)) return;
    const player: MatchPlayer = new MatchPlayer(this.bot, id, {
      changed: (match) => this.#note(player, match),
      acceptsRematch: () => this.#hasRoom(),
    });
    this.#players.set(id, player);
    this.#note(player, match);
    player.play().then(() => this.#forget(player), this.#failure.reject);
  }

  #note(player: MatchPlayer, match: MatchSummary): void {
    const { id } = player;
    if (match.status !== "waiting" && id === this.#invitation) this.#invitation = null;
    if (match.status === "playing") this.#playing.add(id);
    else this.#playing.delete(id);
    if (match.rematch) this.#followRematch(match.rematch).catch(this.#failure.reject);
    if (match.rematch || isOver(match) && match.seats.includes(null)) player.leave();
    else if (isOver(match)) this.#stayAWhile(player);
    this.#keepInvitation();
  }

  async #followRematch(id: string): Promise<void> {
    const match = await this.bot.arcade.request("GET /api/matches/{id}", { id });
    if (!(match instanceof ApiError)) this.#follow(match);
  }

  #stayAWhile(player: MatchPlayer): void {
    if (this.#ended.has(player)) return;
    this.#ended.add(player);
    AbortSignal.timeout(STAY.ms).addEventListener("abort", () => player.leave());
    for (const old of [...this.#ended].slice(0, -STAY.matches)) old.leave();
  }

  #forget(player: MatchPlayer): void {
    this.#players.delete(player.id);
    this.#playing.delete(player.id);
    this.#ended.delete(player);
    if (player.id === this.#invitation) this.#invitation = null;
    this.#keepInvitation();
  }

  /** Has an invitation open exactly while there is room for another match. */
  #keepInvitation(): void {
    this.#upkeep = this.#upkeep.then(async () => {
      if (this.bot.stopped.aborted) return;
      if (this.#hasRoom() && !this.#invitation) await this.#invite();
      else if (!this.#hasRoom() && this.#invitation) await this.#act(this.#invitation, "abort");
    }).catch(this.#failure.reject);
  }

  async #invite(): Promise<void> {
    const { clock } = this.settings;
    const body = { ...GOMOKU, clock, rated: true, listed: true, key: crypto.randomUUID() };
    const match = await this.bot.arcade.request("POST /api/matches", { body });
    if (match instanceof ApiError) {
      // The matches under way are played out first.
      if (this.#playing.size > 0) return;
      throw new Error(`The arcade refuses the bot's invitation: ${match.message}`);
    }
    this.#invitation = match.match;
    this.bot.log(`${match.url} Waiting in the lobby.`);
    this.#follow(match);
  }

  #hasRoom(): boolean {
    return this.#playing.size < this.settings.matches;
  }

  async #act(id: string, action: "abort" | "decline"): Promise<void> {
    await this.bot.arcade.request("POST /api/matches/{id}/actions", { id, body: { action } });
  }
}
