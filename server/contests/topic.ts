import type { Arcade } from "../arcade.ts";
import type { Topic } from "../events/topic.ts";
import { requireAccess, type Viewer } from "./access.ts";
import { shortened, toContest } from "./views.ts";

/**
 * `contest` events: the contest on connecting, and whenever the viewer's sight of it changes. The
 * stream ends when they may no longer see it.
 */
export function contestTopic(arcade: Arcade, id: string, viewer: Viewer, origin: string): Topic {
  return {
    async subscribe(send, _position, end) {
      const { contest: { version }, role } = await requireAccess(arcade.db, id, viewer);
      let told = "";
      return arcade.contestFeed.listen(id, {
        version,
        first: role !== "member",
        tell(snapshot): void {
          const contest = snapshot && toContest(snapshot, viewer, origin, arcade.now());
          if (!contest) return end();
          const { serverTime, ...rest } = shortened(contest);
          const json = JSON.stringify(rest);
          if (json === told) return;
          told = json;
          send({ name: "contest", data: `{"serverTime":"${serverTime}",${json.slice(1)}` });
        },
      });
    },
  };
}
