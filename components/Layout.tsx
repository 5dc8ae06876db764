import type { ComponentChildren, JSX } from "preact";
import type { Player } from "@/schemas/players.ts";

/** What `_app.tsx` takes from a page's data. */
export interface PageHead {
  title?: string;
  description?: string;
  /** The id of the game whose picture link previews show. Defaults to `gamePage`, or the first. */
  pictureOf?: string;
  /** The id of the game that fills the window. Such a page loads nothing else. */
  gamePage?: string;
  /** The page has an island of its own that sends what the browser owes the server. */
  syncsSaves?: boolean;
  /** A CSS colour. */
  accent?: string;
}

interface Props {
  page: { url: URL; state: { player?: Player } };
  /** Nobody knows who is signed in, and no other page can be reached. */
  offline?: boolean;
  children: ComponentChildren;
}

const LINKS = Object.entries({
  "/": "Games",
  "/lobby": "Lobby",
  "/contests": "Contests",
  "/leaderboard": "Leaderboard",
  "/saves": "Saves",
});

export function Layout(
  { page: { url, state: { player } }, offline, children }: Props,
): JSX.Element {
  const account = player ? [`/players/${player.id}`, player.name] : ["/sign-in", "Sign in"];
  return (
    <>
      <header class="site-header">
        <a class="brand" href="/">
          <img src="/icon.svg" alt="" width="30" height="30" />
          Replay Arcade
        </a>
        <nav aria-label="Site">
          {!offline &&
            [...LINKS, account].map(([href, label]) => (
              <a key={href} href={href} aria-current={href === url.pathname && "page"}>{label}</a>
            ))}
        </nav>
      </header>
      <main class="page">{children}</main>
      <footer class="site-footer">
        Every score here was replayed by the server. <a class="link" href="/api">Use the API</a>
      </footer>
    </>
  );
}
