import type { JSX } from "preact";
import { formatNumber } from "@/client/ui/format.ts";
import { matchModeTitle } from "@/client/ui/match_terms.ts";
import { StandingCells } from "@/client/ui/StandingCells.tsx";
import { BanNotice } from "@/components/BanNotice.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Notice } from "@/components/Notice.tsx";
import { Tabs } from "@/components/Tabs.tsx";
import { countRanked, whoParameter, WhoTabs } from "@/components/WhoTabs.tsx";
import { DAY_MS } from "@/core/calendar.ts";
import { type RatingPage, RatingPageQuery } from "@/schemas/ratings.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { readQuery } from "@/server/http/request.ts";
import { MATCH_MODES, resolveMatchMode } from "@/server/lobby/match_modes.ts";
import { whoOf } from "@/server/players/views.ts";
import { readRatingBoard, readRatingRank } from "@/server/ratings/board.ts";
import * as rules from "@/server/ratings/ratings.ts";

type Data = PageHead & { board: RatingPage; ownRank: number | null; isTop: boolean };

const PAGE_LENGTH = 20;

export const handler: Handlers<Data> = {
  async GET(_request, ctx) {
    const { arcade, player } = ctx.state;
    const query = readQuery(ctx.url, RatingPageQuery);
    const board = await readRatingBoard(arcade, { ...query, limit: PAGE_LENGTH });
    const ownRank = player && whoOf(player) === board.who
      ? await readRatingRank(arcade, board, player)
      : null;
    const { title, accent } = resolveMatchMode(board).game;
    const isTop = !query.cursor && !query.around;
    return ctx.render({ title: `${title} ratings`, accent, board, ownRank, isTop });
  },
};

export default function Ratings(page: PageProps<Data>): JSX.Element {
  const { board, ownRank, isTop } = page.data;
  const you = page.state.player?.id;
  const shown = resolveMatchMode(board);
  const name = matchModeTitle(shown);
  const bots = board.who === "bots";
  const who = whoParameter({ bot: bots });
  const ofMode = `/ratings?game=${board.game}&mode=${board.mode}`;
  const here = ofMode + who;
  const tabs = MATCH_MODES.map((other) => ({
    title: matchModeTitle(other),
    href: `/ratings?game=${other.game.id}&mode=${other.mode.id}${who}`,
    current: other === shown,
  }));
  return (
    <Layout page={page}>
      <div class="heading-row">
        <h1>Match ratings</h1>
        <a class="button" href={`/leaderboard?game=${board.game}${who}`}>High scores</a>
      </div>
      {page.state.token?.banned === 1 && <BanNotice />}
      <div class="actions">
        <Tabs label="Game" tabs={tabs} />
        <WhoTabs current={board.who} peopleHref={ofMode} />
      </div>
      {board.total === 0
        ? (
          <Notice
            text={`${
              bots ? "No bot" : "Nobody"
            } has a settled ${name} rating yet. First place is free.`}
            action="Play a rated match"
            href="/lobby"
          />
        )
        : (
          <section class="card">
            <RatingTable name={name} board={board} you={you} />
            <div class="actions">
              {ownRank && (
                <a class="button primary" href={`${here}&around=${you}#you`}>
                  Find me: #{formatNumber(ownRank)}
                </a>
              )}
              {!isTop && <a class="button" href={here}>Top</a>}
              {board.next && <a class="button" href={`${here}&cursor=${board.next}`}>Next page</a>}
              <a class="button" href="/lobby">Play</a>
            </div>
          </section>
        )}
      <section class="card" id="how">
        <h2>How ratings work</h2>
        <ul class="facts quiet">
          <li>
            Everyone starts at 1500. Beating a stronger player gains more than beating a weaker one.
          </li>
          <li>
            A rating is provisional, shown as “1500?”, for the first dozen or so rated matches, and
            until you have met {rules.RANKED_OPPONENTS}{" "}
            opponents who also play other people. It becomes provisional again after{" "}
            {rules.RANKED_FOR_MS / DAY_MS} days away.
          </li>
          <li>
            Provisional opponents cannot move a settled rating, or lift a provisional one above{" "}
            {rules.PROVISIONAL_CEILING}.
          </li>
          <li>Between the same two players, {rules.DAILY_MATCHES_PER_PAIR} matches a day count.</li>
          <li>
            Bots are rated on the same scale, and listed apart. A match between an owner and their
            bot, or between two of their bots, counts for nothing.
          </li>
        </ul>
      </section>
    </Layout>
  );
}

function RatingTable(
  { name, board: { total, entries, who }, you }: { name: string; board: RatingPage; you?: string },
): JSX.Element {
  return (
    <table class="scores">
      <caption>{name} · {countRanked(total, who)}</caption>
      <thead>
        <tr>
          <th class="rank">Rank</th>
          <th class="grow">Player</th>
          <th class="number">Rating</th>
          <th class="number wide-only">Matches</th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ rank, player, rating, games }) => (
          <tr key={player.id} id={player.id === you ? "you" : undefined}>
            <StandingCells rank={rank} player={player} you={you} />
            <td class="number">{rating}</td>
            <td class="number wide-only quiet">{formatNumber(games)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
