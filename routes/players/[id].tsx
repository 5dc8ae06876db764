import type { JSX } from "preact";
import { BestRuns } from "@/client/ui/BestRuns.tsx";
import { formatNumber } from "@/client/ui/format.ts";
import { MatchList } from "@/client/ui/MatchList.tsx";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import { BanNotice } from "@/components/BanNotice.tsx";
import { Chart } from "@/components/Chart.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { RatingCard } from "@/components/matches/RatingCard.tsx";
import { Notice } from "@/components/Notice.tsx";
import type { Player } from "@/schemas/players.ts";
import { findGame, findMode } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId } from "@/server/http/request.ts";
import { MATCH_GAMES, resolveMatchMode } from "@/server/lobby/match_modes.ts";
import { type MatchRecord, readMatchRecord } from "@/server/players/match_record.ts";
import { bestOf, type History, latestOf, readHistories } from "@/server/players/profiles.ts";

type Data = PageHead & MatchRecord & { player: Player; banned: boolean; histories: History[] };

export const handler: Handlers<Data> = {
  async GET(request, ctx) {
    const { arcade } = ctx.state;
    const { player, banned, histories } = await readHistories(arcade, readId(ctx, "id"));
    const record = banned
      ? { ratings: [], matches: [] }
      : await readMatchRecord(arcade, player.id, publicOrigin(request, ctx));
    return ctx.render({ title: player.name, player, banned, histories, ...record });
  },
};

export default function PlayerPage(page: PageProps<Data>): JSX.Element {
  const { player, banned, histories, ratings, matches } = page.data;
  const you = page.state.player?.id;
  const own = you === player.id;
  return (
    <Layout page={page}>
      <div class="heading-row">
        <h1>
          <PlayerName player={player} />
        </h1>
        {own && <a class="button" href="/account">Your account</a>}
        {!own && !banned && (
          <a class="button primary" href={`/match/new?opponent=${player.id}`}>Invite to a match</a>
        )}
      </div>
      {own && banned && <BanNotice />}
      {histories.length + ratings.length + matches.length === 0 && (
        <Notice
          text="No ranked runs yet."
          action="Pick a game"
          href="/"
        />
      )}
      {ratings.map(({ rating, rank }) => (
        <RatingCard
          key={rating.game + rating.mode}
          {...resolveMatchMode(rating)}
          playerId={player.id}
          rating={rating}
          rank={rank}
        />
      ))}
      {matches.length > 0 && (
        <section class="card">
          <h2>Recent matches</h2>
          <MatchList games={MATCH_GAMES} matches={matches} you={you} subject={player.id} />
        </section>
      )}
      {histories.map(({ game, mode, runs }) => (
        <section key={game + mode} class="card" style={`--accent:${findGame(game).accent}`}>
          <h2>{findGame(game).title}, {findMode(game, mode).title}</h2>
          <div class="columns">
            <BestRuns caption="Best runs" runs={bestOf(runs)} own={own} />
            <Chart
              what="scores"
              points={latestOf(runs).map(({ score, finishedAt }) => ({
                value: score,
                at: finishedAt,
              }))}
              floor={0}
              format={formatNumber}
            />
          </div>
        </section>
      ))}
    </Layout>
  );
}
