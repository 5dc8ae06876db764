import { SEATS } from "@/core/versus.ts";
import type { Arcade } from "../arcade.ts";
import { Refusal } from "../refusal.ts";
import { Repeater, reportFailure } from "../repeater.ts";
import { changeMatch } from "./changes.ts";
import type { StoredMatch } from "./stored_match.ts";
import { isExpired, presentUntil, setPresence } from "./timing.ts";

/** An open stream shows its player as present for `ms`, and renews that `before` it runs out. */
const LEASE = { ms: 60_000, before: 15_000 };

/** How long a player stays present after their last stream ends: a reload is no absence. */
export const LINGER_MS = 4000;

const CHECK_MS = 250;

/** Spreads out the renewals of streams that opened together. */
const WRITES_PER_CHECK = 100;

interface Attended {
  id: string;
  /** The latest version that this instance has seen. */
  match?: StoredMatch;
  /** The player of each open stream. */
  viewers: (string | undefined)[];
  /** Players whose last stream here has ended since the last write. */
  departed: Set<string | undefined>;
  feed: Disposable;
}

/**
 * Writes what the passing of time does to the matches that this instance streams: presence that is
 * renewed or lapses, and deadlines. The feed then tells every instance's listeners.
 */
export class Attendance {
  readonly #attended = new Map<string, Attended>();
  readonly #checks = new Repeater(CHECK_MS, () => this.#check());

  constructor(private readonly arcade: () => Arcade) {}

  /** Counts a stream until `held` is disposed of, and returns the match with its viewer present. */
  attend(id: string, viewerId: string | undefined, held: DisposableStack): Promise<StoredMatch> {
    const attended = this.#attended.get(id) ?? this.#add(id);
    const { viewers, departed } = attended;
    viewers.push(viewerId);
    held.defer(() => {
      viewers.splice(viewers.indexOf(viewerId), 1);
      if (!viewers.includes(viewerId)) departed.add(viewerId);
    });
    this.#checks.wake();
    return this.#update(attended);
  }

  /** The latest version that this instance has seen of a match that it streams. */
  latest(id: string): StoredMatch | undefined {
    return this.#attended.get(id)?.match;
  }

  /** Players are left present, since they will resume elsewhere. */
  stop(): Promise<void> {
    return this.#checks.stop();
  }

  #add(id: string): Attended {
    const feed = this.arcade().matchFeed.listen(
      id,
      (match) => match.id === id && remember(attended, match),
    );
    const attended: Attended = { id, viewers: [], departed: new Set(), feed };
    this.#attended.set(id, attended);
    return attended;
  }

  async #check(): Promise<boolean> {
    const now = this.arcade().now();
    const writes = [];
    for (const attended of this.#attended.values()) {
      if (writes.length < WRITES_PER_CHECK && needsWrite(attended, now)) {
        writes.push(this.#update(attended).catch((error) => forgetIfGone(attended, error)));
      } else if (attended.viewers.length === 0 && !needsWrite(attended, now)) {
        attended.feed[Symbol.dispose]();
        this.#attended.delete(attended.id);
      }
    }
    await Promise.all(writes);
    return this.#attended.size > 0;
  }

  async #update(attended: Attended): Promise<StoredMatch> {
    const departed = new Set(attended.departed);
    attended.departed.clear();
    const match = await changeMatch(this.arcade(), attended.id, (match, now) => {
      const leases = SEATS.map((seat) => nextLease({ ...attended, departed }, match, seat, now));
      const changed = hasLapsed(match, now) || leases.some((until) => until !== null);
      for (const seat of SEATS) setPresence(match, seat, leases[seat] ?? presentUntil(match, seat));
      return changed;
    });
    remember(attended, match);
    return match;
  }
}

function remember(attended: Attended, match: StoredMatch): void {
  if (match.version >= (attended.match?.version ?? 0)) attended.match = match;
}

/** A match is removed along with its last player. */
function forgetIfGone(attended: Attended, error: unknown): void {
  if (error instanceof Refusal) attended.match = undefined;
  else reportFailure(error);
}

function needsWrite(attended: Attended, now: number): boolean {
  const { match } = attended;
  return match !== undefined &&
    (isExpired(match, now) || hasLapsed(match, now) ||
      SEATS.some((seat) => nextLease(attended, match, seat, now) !== null));
}

/** Whether a player has stopped being present since the match's last version. */
function hasLapsed({ progress, changedAt }: StoredMatch, now: number): boolean {
  return progress.seats.some((seat) =>
    seat !== null && seat.presentUntil > changedAt && seat.presentUntil <= now
  );
}

/** Until when the seat should now be present, or null if that needs no change. */
function nextLease(
  { viewers, departed }: Attended,
  match: StoredMatch,
  seat: 0 | 1,
  now: number,
): number | null {
  const playerId = seat === 0 ? match.player0 : match.player1;
  if (playerId === null) return null;
  const leftMs = presentUntil(match, seat) - now;
  if (viewers.includes(playerId)) return leftMs < LEASE.before ? now + LEASE.ms : null;
  // An instance that holds another of their streams sees this, and renews the lease in time.
  return departed.has(playerId) && leftMs > LINGER_MS ? now + LINGER_MS : null;
}
