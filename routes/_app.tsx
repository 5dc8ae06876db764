import type { JSX } from "preact";
import { BOARD_TITLES } from "@/components/board_titles.ts";
import type { PageHead } from "@/components/Layout.tsx";
import DeviceSaves from "@/islands/DeviceSaves.tsx";
import type { PageProps } from "@/server/http/context.ts";

const SITE = "Replay Arcade";
const DESCRIPTION = "Browser games with saves that last and scores that the server has replayed.";

export default function App({ Component, data }: PageProps<PageHead | undefined>): JSX.Element {
  const { title, description = DESCRIPTION, image, accent, gamePage, syncsSaves } = data ?? {};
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
        {image && <meta property="og:image" content={image} />}
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href={`/build/${gamePage ?? "site"}.css`} />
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
