import type { JSX } from "preact";
import type { PageHead } from "@/components/Layout.tsx";
import GamePage, { type GamePageProps } from "@/islands/GamePage.tsx";
import { GAME_INFOS } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";

type Data = PageHead & GamePageProps;

export const handler: Handlers<Data> = {
  GET(_request, ctx) {
    const game = GAME_INFOS.find(({ id }) => id === ctx.params.game);
    const page = game?.pages?.find(({ id }) => id === ctx.params.page);
    if (!game || !page) return ctx.renderNotFound();
    const { id, title, accent } = game;
    return ctx.render({
      title: `${title}: ${page.title}`,
      description: page.description,
      accent,
      gamePage: id,
      game: { id, title },
      page,
    });
  },
};

export default function OwnPageOfGame({ data: { game, page } }: PageProps<Data>): JSX.Element {
  return <GamePage game={game} page={page} />;
}
