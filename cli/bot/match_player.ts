import { ApiError } from "@/client/api.ts";
import type { Move } from "@/core/mode.ts";
import { otherSeat, type Seat } from "@/core/versus.ts";
import { type GameState, makeMove, startGame } from "@/game/gomoku/rules/game.ts";
import type { ActionRequest, MatchSummary, MatchUpdate } from "@/schemas/matches.ts";
import { messageOf } from "../command.ts";
import { type Bot, type Engine, isGomoku } from "./bot.ts";
import { describeEnd, describeStart } from "./messages.ts";
import { budgetMs } from "./time.ts";

/** How much longer than it must the bot waits for a player who has left. */
const PATIENCE_MS = 5 * 60_000;
/** An engine that fails is started afresh, so many times in a row. */
const RESTARTS = 1;

/** What a match needs from whoever seated the bot in it. */
export interface Host {
  /** Called with each new version of the match. */
  changed(match: MatchSummary): void;
  acceptsRematch(): boolean;
}

/** Plays one match, in which the bot has a seat. Holding its stream shows the bot as present. */
export class MatchPlayer {
  readonly #leaving = new AbortController();
  #match?: MatchUpdate;
  #inputs: Move[] = [];
  #heardAt = 0;
  /** The version that the bot's last request led to. Events before it are out of date. */
  #ownVersion = 0;
  #engine?: Engine;

  constructor(private readonly bot: Bot, readonly id: string, private readonly host: Host) {}

  /** Goes on after the match has ended, for a rematch's sake, until `leave` is called. */
  async play(): Promise<void> {
    const { arcade, stopped } = this.bot;
    const signal = AbortSignal.any([stopped, this.#leaving.signal]);
    signal.addEventListener("abort", () => this.#stopEngine());
    try {
      for await (const { event, data } of arcade.events(`match=${this.id}`, signal)) {
        if (event === "match") this.#receive(JSON.parse(data));
        if (signal.aborted) return;
        // Also on a ping, since time alone can make a claim due.
        if (this.#match && this.#match.version >= this.#ownVersion) {
          await this.#respond(this.#match);
        }
      }
    } finally {
      this.leave();
    }
  }

  leave(): void {
    this.#leaving.abort();
  }

  #receive(match: MatchUpdate): void {
    const hasNewStatus = match.status !== this.#match?.status;
    this.#match = match;
    this.#heardAt = performance.now();
    this.#inputs = [...this.#inputs.slice(0, match.from), ...match.inputs];
    if (hasNewStatus && match.status === "playing") {
      this.bot.log(describeStart(match, this.#seatIn(match)));
    } else if (hasNewStatus && isOver(match)) {
      this.#stopEngine();
      if (!match.seats.includes(null)) this.bot.log(describeEnd(match, this.#seatIn(match)));
    }
    this.host.changed(match);
  }

  async #respond(match: MatchUpdate): Promise<void> {
    const seat = this.#seatIn(match);
    const { offer, toMove } = match;
    if (offer && offer.seat !== seat) {
      const agrees = offer.kind === "rematch" ? this.host.acceptsRematch() : offer.kind !== "draw";
      if (!agrees || !await this.#act(offer.kind)) await this.#act("decline");
    } else if (toMove === seat) await this.#takeTurn(match, seat);
    else if (this.#isDeserted(match, otherSeat(seat))) await this.#act("claim");
  }

  async #takeTurn(match: MatchUpdate, seat: Seat): Promise<void> {
    const { arcade, log, stopped } = this.bot;
    const game = startGame(match.options);
    for (const input of this.#inputs) makeMove(game, input);
    const inputs = await this.#think(game, match, seat);
    if (stopped.aborted) return;
    if (!inputs) return void (await this.#act("abort") || await this.#act("resign"));
    for (const [index, input] of inputs.entries()) {
      const body = {
        from: match.inputCount + index,
        input: [...input],
        takebacks: match.takebacks,
      };
      const answer = await arcade.request("POST /api/matches/{id}/moves", { id: this.id, body });
      if (answer instanceof ApiError) {
        // Else the match has changed meanwhile, and an event is on its way.
        if (answer.code !== "illegal_input") return;
        log(`${match.url} The arcade refused a move: ${answer.message}`);
        return void await this.#act("resign");
      }
      this.#ownVersion = answer.version;
    }
  }

  /** Null if the engine cannot go on. */
  async #think(game: GameState, match: MatchUpdate, seat: Seat): Promise<Move[] | null> {
    const { newEngine, thinkMs, log, stopped } = this.bot;
    const { clock, seats } = match;
    const moves = Math.ceil((game.size ** 2 - game.moves.length) / 2);
    for (let failures = 0; failures <= RESTARTS && !stopped.aborted; failures++) {
      const clockMs = seats[seat]?.clockMs ?? null;
      const leftMs = clockMs === null ? null : clockMs - this.#msSinceHeard();
      try {
        this.#engine ??= newEngine();
        return await this.#engine.choose(game, budgetMs({ clock, leftMs, moves }, thinkMs));
      } catch (error) {
        if (!stopped.aborted) log(`${match.url} ${messageOf(error)}`);
        this.#stopEngine();
      }
    }
    return null;
  }

  /** Whether the arcade took it. */
  async #act(action: Exclude<ActionRequest["action"], "say">): Promise<boolean> {
    const details = { id: this.id, body: { action } };
    const answer = await this.bot.arcade.request("POST /api/matches/{id}/actions", details);
    if (answer instanceof ApiError) return false;
    this.#ownVersion = answer.version;
    return true;
  }

  #isDeserted({ seats, serverTime }: MatchUpdate, seat: Seat): boolean {
    const claimableAt = seats[seat]?.claimableAt;
    const now = Date.parse(serverTime) + this.#msSinceHeard();
    return !!claimableAt && now >= Date.parse(claimableAt) + PATIENCE_MS;
  }

  #msSinceHeard(): number {
    return performance.now() - this.#heardAt;
  }

  #seatIn({ seats }: MatchSummary): Seat {
    return seats[0]?.player?.id === this.bot.player.id ? 0 : 1;
  }

  #stopEngine(): void {
    this.#engine?.[Symbol.dispose]();
    this.#engine = undefined;
  }
}

export function isOver({ status }: MatchSummary): boolean {
  return status === "finished" || status === "aborted";
}

/** Takes one invitation, and plays that match to its end. */
export async function playInvitation(bot: Bot, id: string): Promise<void> {
  const invitation = await bot.arcade.request("GET /api/matches/{id}", { id });
  if (invitation instanceof ApiError) throw invitation;
  if (!isGomoku(invitation)) throw new Error("That invitation is not to a match of Gomoku.");
  const joined = await bot.arcade.request("POST /api/matches/{id}/join", { id });
  if (joined instanceof ApiError) throw joined;
  const player: MatchPlayer = new MatchPlayer(bot, id, {
    changed: (match) => isOver(match) && player.leave(),
    acceptsRematch: () => false,
  });
  await player.play();
}
