import type { JSX } from "preact";
import { runUrl } from "@/client/play/address.ts";
import { ConfirmDelete } from "@/client/ui/ConfirmDelete.tsx";
import { SaveRow } from "@/client/ui/SaveRow.tsx";
import { BOARD_TITLES } from "@/components/board_titles.ts";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Notice } from "@/components/Notice.tsx";
import type { GameInfo } from "@/core/listing.ts";
import DeviceSaves from "@/islands/DeviceSaves.tsx";
import OwnMatches from "@/islands/OwnMatches.tsx";
import { SLOTS_PER_GAME } from "@/schemas/common.ts";
import type { MatchSummary } from "@/schemas/matches.ts";
import { AbandonQuery, type SaveSummary } from "@/schemas/runs.ts";
import { GAME_INFOS } from "@/server/games.ts";
import type { Context, Handlers, PageProps } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readForm } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { MATCH_GAMES } from "@/server/lobby/match_modes.ts";
import { listOwnMatches } from "@/server/matches/reading.ts";
import { Refusal } from "@/server/refusal.ts";
import { abandonRun, listSaves } from "@/server/runs/saves.ts";

type Data = PageHead & { saves: SaveSummary[]; matches: MatchSummary[]; note?: string };

const MOVED_ON = "That save has been played further since you saw it, so it was kept.";

export const handler: Handlers<Data> = {
  GET: (request, ctx) => show(request, ctx),

  async POST(request, ctx) {
    const { arcade, player } = ctx.state;
    const save = await readForm(request, AbandonQuery);
    try {
      if (player) await abandonRun(arcade, player.id, save);
    } catch (error) {
      const code = error instanceof Refusal && error.code;
      if (code === "conflict") return show(request, ctx, MOVED_ON);
      // A save that is gone already is what was asked for.
      if (code !== "not_found") throw error;
    }
    return seeOther("/saves");
  },
};

async function show(request: Request, ctx: Context<Data>, note?: string): Promise<Response> {
  const { arcade, player } = ctx.state;
  const saves = player ? await listSaves(arcade, player.id) : [];
  const matches = player ? await listOwnMatches(arcade, player, publicOrigin(request, ctx)) : [];
  return ctx.render({ title: "Saves", syncsSaves: true, saves, matches, note }, {
    status: note ? 409 : 200,
  });
}

export default function Saves(page: PageProps<Data>): JSX.Element {
  const { saves, matches, note } = page.data;
  const { player } = page.state;
  return (
    <Layout page={page}>
      <h1>Saves</h1>
      {note && <p class="warning" role="status">{note}</p>}
      {player && <OwnMatches games={MATCH_GAMES} you={player.id} matches={matches} />}
      {saves.length + matches.length === 0 && (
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
      <DeviceSaves
        titles={BOARD_TITLES}
        games={GAME_INFOS}
        shows={saves.map(({ run, inputCount }) => ({ run, inputCount }))}
      />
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
            <a class="button primary" href={runUrl(save)}>Continue</a>
            <ConfirmDelete>
              <form method="post">
                <input type="hidden" name="at" value={save.inputCount} />
                <button type="submit" class="button danger" name="run" value={save.run}>
                  Delete for good
                </button>
              </form>
            </ConfirmDelete>
          </SaveRow>
        ))}
      </ul>
    </section>
  );
}
