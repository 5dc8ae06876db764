import type { JSX } from "preact";
import { formatDuration, formatNumber } from "@/client/ui/format.ts";
import type { PageHead } from "@/components/Layout.tsx";
import ReplayViewer, { type ReplayViewerProps } from "@/islands/ReplayViewer.tsx";
import { findGame, findMode } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId } from "@/server/http/request.ts";
import { findReplay } from "@/server/runs/replays.ts";

type Data = PageHead & { viewer: ReplayViewerProps };

export const handler: Handlers<Data> = {
  async GET(request, ctx) {
    const replay = await findReplay(ctx.state.arcade, readId(ctx, "run"), ctx.state.player);
    const { run, game, mode, player, score, summary, playMs, steps } = replay;
    const { title, accent } = findGame(game);
    const { title: modeName, ranked, ui } = findMode(game, mode);
    const modeTitle = `${title}, ${modeName}`;
    const length = playMs > 0 ? formatDuration(playMs) : `${steps} moves`;
    const origin = publicOrigin(request, ctx);
    const board = new URLSearchParams({ game, ...ranked && { mode } });
    // In an unranked mode the browser may move for both sides, so its summary proves nothing.
    const words = ranked
      ? {
        title: `${player.name} scored ${formatNumber(score)} in ${title}`,
        description: `${modeTitle}: ${summary}. Watch the run (${length}), verified by the server.`,
        caption: `${formatNumber(score)} in ${modeTitle}`,
      }
      : {
        title: `${player.name} played ${title}`,
        description: `${modeTitle}: an unranked game. Watch it (${length}).`,
        caption: `${modeTitle}, unranked`,
      };
    const { caption, ...head } = words;
    const backUrl = boardCameFrom(request, origin) ?? `/leaderboard?${board}`;
    return ctx.render({
      ...head,
      image: `${origin}/pictures/${game}.webp`,
      accent,
      gamePage: game,
      viewer: {
        source: { game, mode, run, ui },
        title: modeTitle,
        player,
        caption,
        back: { url: backUrl, label: "Leaderboard" },
      },
    });
  },
};

/** The very page of the board, with its period and place, while the replay's own link stays bare. */
function boardCameFrom(request: Request, origin: string): string | undefined {
  const from = URL.parse(request.headers.get("referer") ?? "");
  const isBoard = from?.origin === origin && from.pathname === "/leaderboard";
  return isBoard ? from.pathname + from.search : undefined;
}

export default function ReplayPage({ data }: PageProps<Data>): JSX.Element {
  return <ReplayViewer {...data.viewer} />;
}
