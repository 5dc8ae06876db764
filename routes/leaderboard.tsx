import type { JSX } from "preact";
import { BoardTable } from "@/client/ui/BoardTable.tsx";
import { formatNumber } from "@/client/ui/format.ts";
import { BanNotice } from "@/components/BanNotice.tsx";
import { boardHref } from "@/components/board_address.ts";
import { embedSnippet } from "@/components/embed/snippet.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Notice } from "@/components/Notice.tsx";
import { Tabs } from "@/components/Tabs.tsx";
import { countRanked, WhoTabs } from "@/components/WhoTabs.tsx";
import { addDays, dayOf, PERIODS } from "@/core/calendar.ts";
import LiveBoard from "@/islands/LiveBoard.tsx";
import TextToCopy from "@/islands/TextToCopy.tsx";
import { BoardPageQuery, type BoardQuery, type Ranking } from "@/schemas/boards.ts";
import { boardTitle } from "@/server/board_title.ts";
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

export default function Leaderboard(page: PageProps<Data>): JSX.Element {
  const { query, board, today } = page.data;
  const { game, mode, period, who } = board;
  // Without a date of the visitor's own, it shows each new day or week as it comes.
  const embedded = boardHref({ game, mode, period, date: query.date, who }, "/embed/leaderboard");
  const ratings = { game: findGame(game).versus && game, who };
  return (
    <Layout page={page}>
      <div class="heading-row">
        <h1>Leaderboard</h1>
        <a class="button" href={boardHref(ratings, "/ratings")}>Match ratings</a>
      </div>
      {page.state.token?.banned === 1 && <BanNotice />}
      <BoardTabs query={query} board={board} today={today} />
      <div id="board">
        {board.total === 0
          ? <EmptyBoard board={board} />
          : <BoardCard {...page.data} you={page.state.player?.id} />}
      </div>
      <LiveBoard game={game} mode={mode} period={period} who={who} />
      <details class="embed-snippet">
        <summary class="link">Show this board on your site</summary>
        <div class="card">
          <p class="quiet">
            Paste this into a page. The board keeps itself up to date, and sets no cookie.{" "}
            <a class="link" href={embedded}>See how it looks</a>
          </p>
          <TextToCopy
            label="The HTML to paste"
            text={embedSnippet(page.state.origin + embedded, `${boardTitle(board)} leaderboard`)}
          />
        </div>
      </details>
    </Layout>
  );
}

function EmptyBoard({ board: { game, mode, who } }: Pick<Data, "board">): JSX.Element {
  const name = boardTitle({ game, mode });
  return who === "bots"
    ? (
      <Notice
        text={`No bot is on this board of ${name}. Write a program that plays it.`}
        action="Make a bot"
        href="/account#bots"
      />
    )
    : (
      <Notice
        text={`Nobody is on this board of ${name}. ${findMode(game, mode).description}`}
        action="Set a score"
        href={`/play/${game}?mode=${mode}`}
      />
    );
}

function BoardCard({ query, board, ownRank, previous, you }: Data & { you?: string }): JSX.Element {
  const { game, mode, period, who, total, entries, next } = board;
  const here = { game, mode, period, date: board.date ?? undefined, who, limit: query.limit };
  const isChallenge = findMode(game, mode).daily && period === "day";
  return (
    <section class="card">
      <BoardTable
        caption={`${boardTitle(board)} · ${countRanked(total, who)}`}
        entries={entries}
        you={you}
        races={{ game, mode }}
        medals={isChallenge && !board.sealed && who === "people"}
      />
      <div class="actions">
        {ownRank && (
          <a class="button primary" href={`${boardHref({ ...here, around: you })}#you`}>
            Find me: #{formatNumber(ownRank)}
          </a>
        )}
        {previous && <a class="button" href={boardHref(here)}>Top</a>}
        {previous && (
          <a class="button" href={boardHref({ ...here, ...previous })}>
            Previous page
          </a>
        )}
        {next && <a class="button" href={boardHref({ ...here, cursor: next })}>Next page</a>}
        <a class="button" href={`/play/${game}?mode=${mode}`}>Play</a>
        <a
          class="link"
          href={boardHref({ ...here, format: "csv", limit: "all" }, "/api/leaderboard")}
        >
          Download as CSV
        </a>
      </div>
    </section>
  );
}

function BoardTabs({ query, board, today }: Pick<Data, "query" | "board" | "today">): JSX.Element {
  const { game, mode, period, date, who } = board;
  // Only what the visitor chose is carried along, so that a daily mode still opens on its day.
  const when = { period: query.period, date: query.date, who };
  const games = GAME_INFOS.map(({ id, title, modes }) => {
    const same = modes.find((other) => other.ranked && other.id === query.mode);
    return { title, href: boardHref({ game: id, mode: same?.id, ...when }), current: id === game };
  });
  const modes = findGame(game).modes.filter(({ ranked }) => ranked).map(({ id, title }) => (
    { title, href: boardHref({ game, mode: id, ...when }), current: id === mode }
  ));
  const periods = PERIODS.map((id) => ({
    title: PERIOD_TITLES[id],
    href: boardHref({ game, mode, period: id, date: id === "all" ? undefined : query.date, who }),
    current: id === period,
  }));
  const days = period === "week" ? 7 : 1;
  const at = (day: string): string => boardHref({ game, mode, period, date: day, who });
  return (
    <div class="actions">
      <Tabs label="Game" tabs={games} />
      <Tabs label="Mode" tabs={modes} />
      <Tabs label="Period" tabs={periods} />
      <WhoTabs current={who} peopleHref={boardHref({ game, mode, ...when, who: "people" })} />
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
