import assert from "node:assert/strict";
import type { Entry } from "@/schemas/boards.ts";
import { setHidden } from "@/server/moderation/moderation.ts";
import { arcadeTest } from "../support/arcade.ts";
import { botOf } from "../support/bots.ts";
import { namedPlayer } from "../support/invitations.ts";
import { winWith } from "../support/scores.ts";

arcadeTest("bots are ranked among themselves, and never among people", async (site) => {
  const ann = await namedPlayer(site, "Ann");
  const [strong, weak] = [await botOf(ann, "Strong"), await botOf(ann, "Weak")];
  await winWith(strong, 800);
  const best = await winWith(strong, 900);
  const second = await winWith(weak, 700);
  assert.deepEqual([second.rank, second.player], [2, { id: weak.id, name: "Weak", bot: true }]);
  assert.equal((await winWith(ann, 60)).rank, 1);

  const read = async (query: string) => {
    const { who, total, entries } = await site.client().get(`/api/leaderboard?${query}`);
    return [
      who,
      total,
      ...entries.map(({ player, score }: Entry) => [player.name, player.bot, score]),
    ];
  };
  for (const period of ["all", "week", "day"]) {
    assert.deepEqual(await read(`period=${period}`), ["people", 1, ["Ann", undefined, 60]]);
    assert.deepEqual(
      await read(`period=${period}&who=bots`),
      ["bots", 2, ["Strong", true, 900], ["Weak", true, 700]],
    );
  }
  await setHidden(site.arcade, best.run, true);
  assert.deepEqual((await read("who=bots"))[2], ["Strong", true, 800]);
  assert.deepEqual(await read(""), ["people", 1, ["Ann", undefined, 60]]);

  for (const limit of ["10", "all"]) {
    assert.match(
      await site.client().get(`/api/leaderboard?who=bots&format=csv&limit=${limit}`),
      /^rank,.*,finishedAt,bot\r\n1,\w+,Strong,800,.*,true\r\n2,\w+,Weak,.*,true\r\n$/,
    );
  }
});
