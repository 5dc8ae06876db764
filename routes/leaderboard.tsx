import type { JSX } from "preact";
import { BoardTable } from "@/components/BoardTable.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Notice } from "@/components/Notice.tsx";
import { type BoardPage, BoardQuery } from "@/schemas/boards.ts";
import { readBoard } from "@/server/boards.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { readQuery } from "@/server/http/request.ts";

type Data = PageHead & { board: BoardPage };

export const handler: Handlers<Data> = {
  async GET(_request, ctx) {
    const board = await readBoard(ctx.state.arcade, readQuery(ctx.url, BoardQuery));
    return ctx.render({ title: "Leaderboard", board });
  },
};

export default function Leaderboard(page: PageProps<Data>): JSX.Element {
  const { entries, game } = page.data.board;
  return (
    <Layout page={page}>
      <h1>Leaderboard</h1>
      {entries.length === 0
        ? (
          <Notice
            text="Nobody is on this board yet."
            action="Be the first"
            href={`/play/${game}`}
          />
        )
        : <BoardTable caption="The ten best" entries={entries} you={page.state.player?.id} />}
    </Layout>
  );
}
