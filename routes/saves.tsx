import type { JSX } from "preact";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Notice } from "@/components/Notice.tsx";
import { SaveRow } from "@/components/SaveRow.tsx";
import type { GameInfo } from "@/game/listing.ts";
import DeviceSaves from "@/islands/DeviceSaves.tsx";
import { SLOTS_PER_GAME } from "@/schemas/common.ts";
import { AbandonQuery, type SaveSummary } from "@/schemas/runs.ts";
import { GAME_INFOS } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { readForm } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { abandonRun, listSaves } from "@/server/saves.ts";

type Data = PageHead & { saves: SaveSummary[] };

export const handler: Handlers<Data> = {
  async GET(_request, ctx) {
    const { arcade, player } = ctx.state;
    return ctx.render({ title: "Saves", saves: player ? await listSaves(arcade, player.id) : [] });
  },

  async POST(request, ctx) {
    const player = await requirePlayer(request, ctx);
    await abandonRun(ctx.state.arcade, player.id, await readForm(request, AbandonQuery));
    return seeOther("/saves");
  },
};

export default function Saves(page: PageProps<Data>): JSX.Element {
  const { saves } = page.data;
  return (
    <Layout page={page}>
      <h1>Saves</h1>
      {saves.length === 0 && (
        <Notice
          text="No saves yet. Every game saves itself as you play, and waits for you here."
          action="Pick a game"
          href="/"
        />
      )}
      {GAME_INFOS.map((game) => (
        <Slots
          key={game.id}
          game={game}
          saves={saves.filter((save) => save.game === game.id)}
        />
      ))}
      <DeviceSaves games={GAME_INFOS} />
    </Layout>
  );
}

function Slots({ game, saves }: { game: GameInfo; saves: SaveSummary[] }): JSX.Element | null {
  if (saves.length === 0) return null;
  return (
    <section class="card" style={`--accent:${game.accent}`}>
      <h2>
        {game.title} <small class="quiet">{saves.length} of {SLOTS_PER_GAME} slots</small>
      </h2>
      <ul class="saves">
        {saves.toSorted((a, b) => Number(a.slot) - Number(b.slot)).map((save) => (
          <SaveRow key={save.run} game={game} save={save}>
            <a class="button primary" href={`/play/${game.id}?slot=${save.slot}`}>Continue</a>
            <details class="confirm">
              <summary class="button">Delete</summary>
              <form method="post">
                <button type="submit" class="button danger" name="run" value={save.run}>
                  Delete for good
                </button>
              </form>
            </details>
          </SaveRow>
        ))}
      </ul>
    </section>
  );
}
