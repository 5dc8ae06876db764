import type { JSX } from "preact";
import { formatDuration, formatNumber } from "@/components/format.ts";
import type { PageHead } from "@/components/Layout.tsx";
import ReplayViewer, { type ReplayViewerProps } from "@/islands/ReplayViewer.tsx";
import { findGame, findMode } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId } from "@/server/http/request.ts";
import { findReplay } from "@/server/replays.ts";

type Data = PageHead & { viewer: ReplayViewerProps };

export const handler: Handlers<Data> = {
  async GET(request, ctx) {
    const replay = await findReplay(ctx.state.arcade, readId(ctx, "run"), ctx.state.player);
    const { run, game, mode, player, score, summary, playMs, steps } = replay;
    const { title, accent } = findGame(game);
    const modeTitle = `${title}, ${findMode(game, mode).title}`;
    const length = playMs > 0 ? formatDuration(playMs) : `${steps} moves`;
    return ctx.render({
      title: `${player.name} scored ${formatNumber(score)} in ${title}`,
      description: `${modeTitle}: ${summary}. Watch the run (${length}), verified by the server.`,
      image: `${publicOrigin(request, ctx)}/pictures/${game}.webp`,
      accent,
      fullWindow: true,
      viewer: { run, game, mode, modeTitle, player, score },
    });
  },
};

export default function ReplayPage({ data }: PageProps<Data>): JSX.Element {
  return <ReplayViewer {...data.viewer} />;
}
