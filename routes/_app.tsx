import type { JSX } from "preact";
import { BOARD_TITLES } from "@/components/board_titles.ts";
import type { PageHead } from "@/components/Layout.tsx";
import DeviceSaves from "@/islands/DeviceSaves.tsx";
import { GAME_INFOS } from "@/server/games.ts";
import type { PageProps } from "@/server/http/context.ts";

const SITE = "Replay Arcade";
const DESCRIPTION =
  "Play in your browser, race your friends' runs and take the daily challenges. No sign-up.";

/** The only parts of a query that previews repeat: any other may be a key. */
const PUBLIC_PARAMETERS = ["game", "mode", "period", "date", "who"];

export default function App(page: PageProps<PageHead | undefined>): JSX.Element {
  const { Component, data, url } = page;
  const { title, description = DESCRIPTION, accent, gamePage, syncsSaves } = data ?? {};
  const { origin = url.origin } = page.state;
  const game = data?.pictureOf ?? gamePage ?? GAME_INFOS[0].id;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title ? `${title} · ${SITE}` : SITE}</title>
        <meta name="description" content={description} />
        <meta name="theme-color" content="#080a18" />
        <meta property="og:site_name" content={SITE} />
        <meta property="og:title" content={title ?? SITE} />
        <meta property="og:description" content={description} />
        <meta property="og:type" content="website" />
        <meta property="og:url" content={origin + previewPath(url)} />
        <meta property="og:image" content={`${origin}/build/${game}.jpg`} />
        <meta name="twitter:card" content="summary_large_image" />
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href={`/build/${stylesheetOf(url, gamePage)}.css`} />
        {!gamePage && <link rel="manifest" href="/manifest.webmanifest" />}
        {!gamePage && <link rel="apple-touch-icon" href="/icon-192.png" />}
      </head>
      <body style={accent && `--accent:${accent}`}>
        <p class="without-styles">
          The arcade's files did not load. If this lasts, tell its host: it cannot be served under a
          path.
        </p>
        <Component />
        {!syncsSaves && <DeviceSaves titles={BOARD_TITLES} />}
      </body>
    </html>
  );
}

function stylesheetOf({ pathname }: URL, gamePage?: string): string {
  if (!gamePage) return "site";
  return pathname.startsWith("/match/") ? `${gamePage}_versus` : gamePage;
}

function previewPath({ pathname, searchParams }: URL): string {
  const query = [...searchParams].filter(([name]) => PUBLIC_PARAMETERS.includes(name));
  return query.length > 0 ? `${pathname}?${new URLSearchParams(query)}` : pathname;
}
