import type { JSX } from "preact";
import { BOARD_TITLES } from "@/components/board_titles.ts";
import type { PageHead } from "@/components/Layout.tsx";
import Play, { type PlayProps } from "@/islands/Play.tsx";
import { PlayQuery } from "@/schemas/runs.ts";
import { findMode, GAME_INFOS } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { readQuery } from "@/server/http/request.ts";

type Data = PageHead & { play: PlayProps };

export const handler: Handlers<Data> = {
  GET(_request, ctx) {
    const game = GAME_INFOS.find(({ id }) => id === ctx.params.game);
    if (!game) return ctx.renderNotFound();
    const { mode } = readQuery(ctx.url, PlayQuery);
    if (mode) findMode(game.id, mode);
    return ctx.render({
      ...game,
      gamePage: game.id,
      syncsSaves: true,
      play: { game, playerId: ctx.state.player?.id ?? null, titles: BOARD_TITLES },
    });
  },
};

export default function PlayPage({ data }: PageProps<Data>): JSX.Element {
  return <Play {...data.play} />;
}
