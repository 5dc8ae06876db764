import type { JSX } from "preact";
import { seatName } from "@/client/live/status_words.ts";
import type { PageHead } from "@/components/Layout.tsx";
import ReplayViewer, { type ReplayViewerProps } from "@/islands/ReplayViewer.tsx";
import { findGame } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { readMatch } from "@/server/matches/reading.ts";

type Data = PageHead & { viewer: ReplayViewerProps };

export const handler: Handlers<Data> = {
  async GET(request, ctx) {
    const origin = publicOrigin(request, ctx);
    const match = await readMatch(ctx.state.arcade, readId(ctx, "id"), ctx.state.player, origin);
    const page = `/match/${match.match}`;
    if (match.status !== "finished") return seeOther(page);
    const { id: game, title, accent } = findGame(match.game);
    const caption = `${seatName(match, 0)} against ${seatName(match, 1)}`;
    return ctx.render({
      title: `${caption} in ${title}`,
      accent,
      gamePage: game,
      viewer: {
        source: { game, mode: match.mode, match: match.match },
        title,
        caption,
        back: { url: page, label: "Back to the match" },
      },
    });
  },
};

export default function MatchReplay({ data }: PageProps<Data>): JSX.Element {
  return <ReplayViewer {...data.viewer} />;
}
