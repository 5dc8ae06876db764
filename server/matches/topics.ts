import type { Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { rememberLast } from "../events/remember_last.ts";
import type { Topic } from "../events/topic.ts";
import { awaitedAs, unfinishedMatches } from "./reading.ts";
import { isOver, type StoredMatch } from "./stored_match.ts";
import { toSummary, updateJson } from "./views.ts";

/** A match's listeners are told of a change in a row, and nearly all need the same text. */
const sharedUpdateJson = rememberLast(updateJson);

/** `match` events: the match at once, and again whenever it changes. */
export function matchTopic(
  arcade: Arcade,
  id: string,
  viewer: Player | undefined,
  origin: string,
): Topic {
  return {
    async subscribe(send, position) {
      // Between two takebacks a log only grows, so these two say how much of it the client has.
      let [takebacks, held] = position.match(/^(\d+)\.(\d+)$/)?.slice(1).map(Number) ?? [0, 0];
      let version = 0;
      const tell = (match: StoredMatch): void => {
        if (match.id !== id || match.version <= version) return;
        const { progress } = match;
        const from = progress.takebacks === takebacks && held <= progress.movers.length ? held : 0;
        [version, takebacks, held] = [match.version, progress.takebacks, progress.movers.length];
        const data = sharedUpdateJson(match, from, origin, arcade.now());
        send({ name: "match", data, position: `${takebacks}.${held}` });
      };
      using subscription = new DisposableStack();
      // What the feed has before the first read ends may be older than what the client has seen.
      const early: StoredMatch[] = [];
      subscription.use(
        arcade.matchFeed.listen(id, (match) => version ? tell(match) : early.push(match)),
      );
      [await arcade.attendance.attend(id, viewer?.id, subscription), ...early].forEach(tell);
      return subscription.move();
    },
  };
}

/** `invited` and `turn` events: once for each invitation or turn, and on connecting for all open. */
export function playerTopic(arcade: Arcade, { id }: Player, origin: string): Topic {
  return {
    async subscribe(send) {
      const told = new Map<string, { version: number; occasion: string }>();
      const tell = (match: StoredMatch): void => {
        const before = told.get(match.id);
        if (before && before.version >= match.version) return;
        const { takebacks, movers, toMove } = match.progress;
        const name = awaitedAs(match, id);
        const occasion = `${name} ${takebacks} ${movers.lastIndexOf(`${1 - toMove}`)}`;
        if (isOver(match)) told.delete(match.id);
        else told.set(match.id, { version: match.version, occasion });
        if (!name || occasion === before?.occasion) return;
        send({ name, data: JSON.stringify(toSummary(match, origin, arcade.now())) });
      };
      using subscription = new DisposableStack();
      subscription.use(arcade.matchFeed.listen(id, tell));
      (await unfinishedMatches(arcade, id)).forEach(tell);
      return subscription.move();
    },
  };
}
