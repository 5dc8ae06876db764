import type { JSX } from "preact";
import { describeStatus, seatName } from "@/client/live/status_words.ts";
import { describeTerms } from "@/client/live/terms.ts";
import type { PageHead } from "@/components/Layout.tsx";
import MatchPage, { type MatchPageProps } from "@/islands/MatchPage.tsx";
import { findGame, findVersus } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId } from "@/server/http/request.ts";
import { readMatch } from "@/server/matches/reading.ts";
import { qrCodeOf } from "@/server/qr_code.ts";

type Data = PageHead & { page: MatchPageProps };

export const handler: Handlers<Data> = {
  async GET(request, ctx) {
    const { arcade, player } = ctx.state;
    const origin = publicOrigin(request, ctx);
    const match = await readMatch(arcade, readId(ctx, "id"), player, origin);
    const { id, title, accent } = findGame(match.game);
    const terms = describeTerms(match, findVersus(id, match.mode));
    const waiting = match.status === "waiting";
    const names = waiting
      ? `${seatName(match, match.seats[0] ? 0 : 1)} invites you to play.`
      : `${seatName(match, 0)} against ${seatName(match, 1)}. ${
        describeStatus(match, null, match.toMove)[0]
      }.`;
    return ctx.render({
      title: `${title} match`,
      description: `${names} ${terms}`,
      accent,
      gamePage: id,
      page: {
        match,
        title,
        terms,
        qr: waiting ? qrCodeOf(match.url) : null,
        viewerId: player?.id ?? null,
      },
    });
  },
};

export default function Page({ data }: PageProps<Data>): JSX.Element {
  return <MatchPage {...data.page} />;
}
