import type { JSX } from "preact";
import { BestRuns } from "@/client/ui/BestRuns.tsx";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import { BanNotice } from "@/components/BanNotice.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Notice } from "@/components/Notice.tsx";
import { ScoreChart } from "@/components/ScoreChart.tsx";
import type { Player } from "@/schemas/players.ts";
import { findGame, findMode } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { readId } from "@/server/http/request.ts";
import { bestOf, type History, latestOf, readHistories } from "@/server/players/profiles.ts";

type Data = PageHead & { player: Player; histories: History[] };

export const handler: Handlers<Data> = {
  async GET(_request, ctx) {
    const { player, histories } = await readHistories(ctx.state.arcade, readId(ctx, "id"));
    return ctx.render({ title: player.name, player, histories });
  },
};

export default function PlayerPage(page: PageProps<Data>): JSX.Element {
  const { player, histories } = page.data;
  const own = page.state.player?.id === player.id;
  return (
    <Layout page={page}>
      <div class="heading-row">
        <h1>
          <PlayerName player={player} />
        </h1>
        {own && <a class="button" href="/account">Your account</a>}
      </div>
      {own && page.state.token?.banned === 1 && <BanNotice />}
      {histories.length === 0 && (
        <Notice
          text="No ranked runs yet."
          action="Pick a game"
          href="/"
        />
      )}
      {histories.map(({ game, mode, runs }) => (
        <section key={game + mode} class="card" style={`--accent:${findGame(game).accent}`}>
          <h2>{findGame(game).title}, {findMode(game, mode).title}</h2>
          <div class="columns">
            <BestRuns caption="Best runs" runs={bestOf(runs)} own={own} />
            <ScoreChart runs={latestOf(runs)} />
          </div>
        </section>
      ))}
    </Layout>
  );
}
