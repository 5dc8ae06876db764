// The service worker keeps this page, and shows it in place of any that it cannot get.

import type { JSX } from "preact";
import { BOARD_TITLES } from "@/components/board_titles.ts";
import { GameCard } from "@/components/GameCard.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import DeviceSaves from "@/islands/DeviceSaves.tsx";
import { GAME_INFOS } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { seeOther } from "@/server/http/response.ts";

export const handler: Handlers<PageHead> = {
  GET: (request, ctx) =>
    request.headers.get("accept")?.startsWith("text/html")
      ? seeOther("/")
      : ctx.render({ title: "Offline", syncsSaves: true }),
};

export default function Offline(page: PageProps<PageHead>): JSX.Element {
  return (
    <Layout page={page} offline>
      <div class="hero">
        <h1>You are offline</h1>
        <p>
          The arcade cannot be reached. Every game still plays: a run that you continue stays
          ranked, and a new one is unranked. <a class="link" href="">Try again</a>
        </p>
      </div>
      <DeviceSaves titles={BOARD_TITLES} games={GAME_INFOS} offline />
      <div class="games front">
        {GAME_INFOS.map((game) => <GameCard key={game.id} game={game} />)}
      </div>
    </Layout>
  );
}
