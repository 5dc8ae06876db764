import type { JSX } from "preact";
import { describeRounds } from "@/client/contests/rounds.ts";
import type { PageHead } from "@/components/Layout.tsx";
import ContestScreen, { type ContestScreenProps } from "@/islands/ContestScreen.tsx";
import { ScreenQuery } from "@/schemas/contest_forms.ts";
import { readPageContest } from "@/server/contests/page_contest.ts";
import { GAME_INFOS } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { readQuery } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";

type Data = PageHead & { screen: ContestScreenProps };

export const handler: Handlers<Data> = {
  async GET(request, ctx) {
    const { key } = readQuery(ctx.url, ScreenQuery);
    const first = await readPageContest(request, ctx, key);
    if (first.role === "member") return seeOther(`/contests/${first.contest}`);
    const screen = { first, rounds: describeRounds(GAME_INFOS, first.rounds), screenKey: key };
    // With `syncsSaves`, no notice about this browser's own saves comes up before the room.
    const page = await ctx.render({ title: first.title, syncsSaves: true, screen });
    // The key is in the address.
    page.headers.set("referrer-policy", "no-referrer");
    return page;
  },
};

export default function Screen({ data }: PageProps<Data>): JSX.Element {
  return <ContestScreen {...data.screen} />;
}
