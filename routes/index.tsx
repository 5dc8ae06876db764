import type { JSX } from "preact";
import { GameCard } from "@/components/GameCard.tsx";
import { Layout } from "@/components/Layout.tsx";
import type { Entry } from "@/schemas/boards.ts";
import type { SaveSummary } from "@/schemas/runs.ts";
import { readBoard } from "@/server/boards.ts";
import { GAME_INFOS } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { listSaves } from "@/server/saves.ts";

const LEADERS_SHOWN = 3;

interface Data {
  saves: SaveSummary[];
  /** For each game, in the catalog's order. */
  leaders: Entry[][];
}

export const handler: Handlers<Data> = {
  async GET(_request, ctx) {
    const { arcade, player } = ctx.state;
    const boards = await Promise.all(
      GAME_INFOS.map(({ id }) => readBoard(arcade, { game: id, limit: LEADERS_SHOWN })),
    );
    const saves = player ? await listSaves(arcade, player.id) : [];
    return ctx.render({ saves, leaders: boards.map(({ entries }) => entries) });
  },
};

export default function Home(page: PageProps<Data>): JSX.Element {
  const { saves, leaders } = page.data;
  return (
    <Layout page={page}>
      <div class="hero">
        <h1>Play. Leave. Pick up where you were.</h1>
        <p>No sign-up. Every run saves itself, and every score on the boards can be watched.</p>
      </div>
      <div class="games">
        {GAME_INFOS.map((game, index) => (
          <GameCard
            key={game.id}
            game={game}
            save={saves.find((save) => save.game === game.id)}
            leaders={leaders[index]}
          />
        ))}
      </div>
    </Layout>
  );
}
