import type { JSX } from "preact";
import { BoardTable } from "@/client/ui/BoardTable.tsx";
import { formatNumber } from "@/client/ui/format.ts";
import { BanNotice } from "@/components/BanNotice.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Notice } from "@/components/Notice.tsx";
import { Tabs } from "@/components/Tabs.tsx";
import { addDays, dayOf, PERIODS } from "@/core/calendar.ts";
import {
  BoardPageQuery,
  type BoardQuery,
  type Ranking,
  type WholeBoardQuery,
} from "@/schemas/boards.ts";
import { findPreviousPage, readBoard, readRank } from "@/server/boards/boards.ts";
import { findGame, findMode, GAME_INFOS } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { readQuery } from "@/server/http/request.ts";

const PERIOD_TITLES = { all: "All time", week: "Week", day: "Day" };

interface Data extends PageHead {
  query: BoardQuery;
  board: Ranking;
  ownRank: number | null;
  previous: BoardQuery | null;
  today: string;
}

export const handler: Handlers<Data> = {
  async GET(_request, ctx) {
    const { arcade, player } = ctx.state;
    const query = readQuery(ctx.url, BoardPageQuery);
    const board = await readBoard(arcade, query);
    const ownRank = player ? await readRank(arcade, board, player.id) : null;
    const isTop = !query.cursor && !query.around;
    const previous = isTop ? null : await findPreviousPage(arcade, board, query.limit);
    const { title, accent } = findGame(board.game);
    const today = dayOf(arcade.now());
    return ctx.render({
      title: `${title} leaderboard`,
      pictureOf: board.game,
      accent,
      query,
      board,
      ownRank,
      previous,
      today,
    });
  },
};

function href(query: BoardQuery | WholeBoardQuery, path = "/leaderboard"): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}

export default function Leaderboard(page: PageProps<Data>): JSX.Element {
  const { query, board, ownRank, previous, today } = page.data;
  const { game, mode, period, total, entries, next } = board;
  const you = page.state.player?.id;
  const here = { game, mode, period, date: board.date ?? undefined, limit: query.limit };
  const name = `${findGame(game).title}, ${findMode(game, mode).title}`;
  return (
    <Layout page={page}>
      <div class="heading-row">
        <h1>Leaderboard</h1>
        <a class="button" href={findGame(game).versus ? `/ratings?game=${game}` : "/ratings"}>
          Match ratings
        </a>
      </div>
      {page.state.token?.banned === 1 && <BanNotice />}
      <BoardTabs query={query} board={board} today={today} />
      {total === 0
        ? (
          <Notice
            text={`Nobody is on this board of ${name}. ${findMode(game, mode).description}`}
            action="Set a score"
            href={`/play/${game}?mode=${mode}`}
          />
        )
        : (
          <section class="card">
            <BoardTable
              caption={`${name} · ${formatNumber(total)} ${total === 1 ? "player" : "players"}`}
              entries={entries}
              you={you}
              races={{ game, mode }}
              medals={findMode(game, mode).daily && period === "day" && !board.sealed}
            />
            <div class="actions">
              {ownRank && (
                <a class="button primary" href={`${href({ ...here, around: you })}#you`}>
                  Find me: #{formatNumber(ownRank)}
                </a>
              )}
              {previous && <a class="button" href={href(here)}>Top</a>}
              {previous && (
                <a class="button" href={href({ ...here, ...previous })}>
                  Previous page
                </a>
              )}
              {next && <a class="button" href={href({ ...here, cursor: next })}>Next page</a>}
              <a class="button" href={`/play/${game}?mode=${mode}`}>Play</a>
              <a
                class="link"
                href={href({ ...here, format: "csv", limit: "all" }, "/api/leaderboard")}
              >
                Download as CSV
              </a>
            </div>
          </section>
        )}
    </Layout>
  );
}

function BoardTabs({ query, board, today }: Pick<Data, "query" | "board" | "today">): JSX.Element {
  const { game, mode, period, date } = board;
  // Only what the visitor chose is carried along, so that a daily mode still opens on its day.
  const when = { period: query.period, date: query.date };
  const games = GAME_INFOS.map(({ id, title, modes }) => {
    const same = modes.find((other) => other.ranked && other.id === query.mode);
    return { title, href: href({ game: id, mode: same?.id, ...when }), current: id === game };
  });
  const modes = findGame(game).modes.filter(({ ranked }) => ranked).map(({ id, title }) => (
    { title, href: href({ game, mode: id, ...when }), current: id === mode }
  ));
  const periods = PERIODS.map((id) => ({
    title: PERIOD_TITLES[id],
    href: href({ game, mode, period: id, date: id === "all" ? undefined : query.date }),
    current: id === period,
  }));
  const days = period === "week" ? 7 : 1;
  const at = (day: string): string => href({ game, mode, period, date: day });
  return (
    <div class="actions">
      <Tabs label="Game" tabs={games} />
      <Tabs label="Mode" tabs={modes} />
      <Tabs label="Period" tabs={periods} />
      {date && (
        <nav class="tabs" aria-label="Date">
          <a href={at(addDays(date, -days))}>‹ Earlier</a>
          <span>{period === "week" && "Week of "}{date} UTC</span>
          {addDays(date, days) <= today && <a href={at(addDays(date, days))}>Later ›</a>}
        </nav>
      )}
    </div>
  );
}
