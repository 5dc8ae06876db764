import type { JSX } from "preact";
import { raceUrl } from "@/client/play/address.ts";
import { BestRuns } from "@/client/ui/BestRuns.tsx";
import { formatNumber } from "@/client/ui/format.ts";
import { MatchList } from "@/client/ui/MatchList.tsx";
import { nameInText } from "@/client/ui/player_words.ts";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import { BanNotice } from "@/components/BanNotice.tsx";
import { modeTitle } from "@/components/board_titles.ts";
import { Chart } from "@/components/Chart.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Notice } from "@/components/Notice.tsx";
import { RatingHistory, RatingTile } from "@/components/players/Ratings.tsx";
import { Standings } from "@/components/players/Standings.tsx";
import type { Place, Streak } from "@/schemas/boards.ts";
import type { Player } from "@/schemas/players.ts";
import { readMedals, readStreak } from "@/server/boards/daily_record.ts";
import { RANKED_MODES } from "@/server/boards/modes.ts";
import { readPlaces } from "@/server/boards/places.ts";
import { findGame, GAME_INFOS } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId } from "@/server/http/request.ts";
import { MATCH_GAMES, resolveMatchMode } from "@/server/lobby/match_modes.ts";
import { type MatchRecord, readMatchRecord } from "@/server/players/match_record.ts";
import { bestOf, type History, latestOf, readHistories } from "@/server/players/profiles.ts";

interface Data extends PageHead, MatchRecord {
  player: Player;
  banned: boolean;
  histories: History[];
  places: Place[];
  streak: Streak;
  medals: number[];
}

export const handler: Handlers<Data> = {
  async GET(request, ctx) {
    const { arcade, player: viewer } = ctx.state;
    const id = readId(ctx, "id");
    const { player, banned, histories } = await readHistories(arcade, id, viewer?.id);
    const record = banned
      ? { ratings: [], matches: [] }
      : await readMatchRecord(arcade, player, publicOrigin(request, ctx));
    return ctx.render({
      title: nameInText(player),
      description: `${nameInText(player)}'s ranks, medals and best runs. Watch them, or race them.`,
      pictureOf: histories.at(0)?.game,
      player,
      banned,
      histories,
      places: await readPlaces(arcade, player, RANKED_MODES),
      streak: await readStreak(arcade, id),
      medals: await readMedals(arcade, id),
      ...record,
    });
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
        {!own && (
          <a class="button primary" href={`/match/new?opponent=${player.id}`}>Invite to a match</a>
        )}
      </div>
      {banned && <BanNotice />}
      {histories.length + ratings.length + matches.length === 0 && (
        <Notice
          text="No ranked runs yet."
          action="Pick a game"
          href="/"
        />
      )}
      <Standings {...page.data} games={GAME_INFOS} player={player}>
        {ratings.map(({ rating, rank }) => (
          <RatingTile
            key={rating.game + rating.mode}
            {...resolveMatchMode(rating)}
            player={player}
            rating={rating}
            rank={rank}
          />
        ))}
      </Standings>
      <div class="columns match-record">
        {matches.length > 0 && (
          <section class="card">
            <h2>Recent matches</h2>
            <MatchList games={MATCH_GAMES} matches={matches} you={you} subject={player.id} />
          </section>
        )}
        {ratings.filter(({ rating }) => rating.history.length > 1).map(({ rating }) => (
          <RatingHistory
            key={rating.game + rating.mode}
            {...resolveMatchMode(rating)}
            rating={rating}
          />
        ))}
      </div>
      {histories.map(({ game, mode, runs }) => (
        <section key={game + mode} class="card" style={`--accent:${findGame(game).accent}`}>
          <div class="heading-row">
            <h2>{modeTitle({ game, mode })}</h2>
            {own && (
              <a class="button primary" href={raceUrl({ game, mode, run: bestOf(runs)[0].run })}>
                Race your best<span class="unseen">in {modeTitle({ game, mode })}</span>
              </a>
            )}
          </div>
          <div class="columns">
            <BestRuns caption="Best runs" runs={bestOf(runs)} own={own} races={{ game, mode }} />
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
      {!own && (
        <p>
          <a class="link quiet" href={`/report?player=${player.id}`}>Report</a>
        </p>
      )}
    </Layout>
  );
}
