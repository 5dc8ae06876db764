import type { JSX } from "preact";
import { raceUrl } from "@/client/play/address.ts";
import { formatNumber } from "@/client/ui/format.ts";
import type { PageHead } from "@/components/Layout.tsx";
import { runHeadline, runLength } from "@/components/run_words.ts";
import ReplayViewer, { type ReplayViewerProps } from "@/islands/ReplayViewer.tsx";
import { findGame, findMode } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { findFinishedRun } from "@/server/runs/audience.ts";
import { isRaceable } from "@/server/runs/run_page.ts";

type Data = PageHead & { viewer: ReplayViewerProps };

export const handler: Handlers<Data> = {
  async GET(request, ctx) {
    const id = readId(ctx, "run");
    const found = await findFinishedRun(ctx.state.arcade, id, ctx.state.player?.id);
    if (found.sealed) return seeOther(`/run/${id}`);
    const { run, owner: player } = found;
    const { game, mode, score, summary } = run;
    const listing = findGame(game);
    const { title: modeName, ranked, ui } = findMode(game, mode);
    const modeTitle = `${listing.title}, ${modeName}`;
    const origin = publicOrigin(request, ctx);
    const board = new URLSearchParams({
      game,
      ...ranked && { mode },
      ...player.bot && { who: "bots" },
    });
    return ctx.render({
      title: runHeadline(listing, { mode, player, score }),
      description: ranked
        ? `${modeTitle}: ${summary}. Watch the run (${runLength(run)}), verified by the server.`
        : `${modeTitle}: an unranked game. Watch it (${runLength(run)}).`,
      accent: listing.accent,
      gamePage: game,
      viewer: {
        source: { game, mode, run: id, ui },
        title: modeTitle,
        player,
        caption: ranked ? `${formatNumber(score)} in ${modeTitle}` : `${modeTitle}, unranked`,
        back: wayBack(request, origin) ?? { url: `/leaderboard?${board}`, label: "Leaderboard" },
        raceUrl: isRaceable(found) ? raceUrl({ game, mode, run: id }) : undefined,
        shareUrl: `${origin}/run/${id}`,
      },
    });
  },
};

/** The very page that led here, with its period and place, while the replay's own link stays bare. */
function wayBack(request: Request, origin: string): ReplayViewerProps["back"] | undefined {
  const from = URL.parse(request.headers.get("referer") ?? "");
  const isList = from?.origin === origin &&
    /^\/(leaderboard$|run\/|players\/|contests\/)/.test(from.pathname);
  return isList ? { url: from.pathname + from.search, label: "Back" } : undefined;
}

export default function ReplayPage({ data }: PageProps<Data>): JSX.Element {
  return <ReplayViewer {...data.viewer} />;
}
