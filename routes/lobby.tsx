import type { JSX } from "preact";
import { matchModeTitle, newMatchUrl } from "@/client/ui/match_terms.ts";
import { describeClock } from "@/client/ui/match_words.ts";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Switch } from "@/components/matches/Choices.tsx";
import LobbyMatches from "@/islands/LobbyMatches.tsx";
import { CLOCK_PRESETS, type ClockPreset, PairingForm } from "@/schemas/match_forms.ts";
import type { MatchSummary } from "@/schemas/matches.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { formPlayer } from "@/server/http/form_player.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readForm } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";

import { MATCH_GAMES, MATCH_MODES, type MatchMode } from "@/server/lobby/match_modes.ts";
import { pairMatch } from "@/server/matches/invitations.ts";
import { listMatches } from "@/server/matches/reading.ts";
import { newToken } from "@/server/secrets.ts";

type Data = PageHead & { waiting: MatchSummary[]; playing: MatchSummary[]; nonce: string };

/** Few, so that those who look for an opponent find each other. */
const QUICK_CLOCKS: [ClockPreset, string][] = [["5+3", "Fast"], ["15+10", "Calm"], ["1d", "Slow"]];

export const handler: Handlers<Data> = {
  async GET(request, ctx) {
    const { arcade, player } = ctx.state;
    const origin = publicOrigin(request, ctx);
    const [{ matches: waiting }, { matches: playing }] = await Promise.all([
      listMatches(arcade, { status: "waiting" }, player, origin),
      listMatches(arcade, { status: "playing" }, player, origin),
    ]);
    return ctx.render({ title: "Lobby", waiting, playing, nonce: newToken() });
  },

  async POST(request, ctx) {
    const { nonce, clock, ...form } = await readForm(request, PairingForm);
    const terms = { ...form, clock: CLOCK_PRESETS[clock] };
    const player = await formPlayer(request, ctx, nonce);
    const { match } = await pairMatch(ctx.state.arcade, player, terms, publicOrigin(request, ctx));
    return seeOther(`/match/${match}`);
  },
};

export default function Lobby(page: PageProps<Data>): JSX.Element {
  const { waiting, playing, nonce } = page.data;
  return (
    <Layout page={page}>
      <div>
        <h1>Lobby</h1>
        <p class="quiet">Pick a pace, and play whoever next picks the same. No sign-up.</p>
      </div>
      <div class="columns">
        {MATCH_MODES.map((mode) => (
          <QuickPairing key={matchModeTitle(mode)} {...mode} nonce={nonce} />
        ))}
      </div>
      <LobbyMatches
        games={MATCH_GAMES}
        you={page.state.player?.id}
        waiting={waiting}
        playing={playing}
      />
    </Layout>
  );
}

function QuickPairing({ game, mode, nonce }: MatchMode & { nonce: string }): JSX.Element {
  const title = matchModeTitle({ game, mode });
  return (
    <form class="card pairing" method="post" aria-label={title} style={`--accent:${game.accent}`}>
      <input type="hidden" name="game" value={game.id} />
      <input type="hidden" name="mode" value={mode.id} />
      <input type="hidden" name="nonce" value={nonce} />
      <header>
        <img src={`/pictures/${game.id}.webp`} alt="" width="960" height="600" />
        <div>
          <h2>{title}</h2>
          <p class="quiet">{mode.description}</p>
        </div>
      </header>
      <div class="paces">
        {QUICK_CLOCKS.map(([preset, pace]) => (
          <button key={preset} type="submit" class="button" name="clock" value={preset}>
            {pace} <small>{describeClock(CLOCK_PRESETS[preset])}</small>
          </button>
        ))}
      </div>
      <footer>
        <Switch name="rated" title="Rated" />
        <a class="link" href={`/ratings?game=${game.id}&mode=${mode.id}`}>Ratings</a>
        <a class="button" href={newMatchUrl({ game, mode })}>Play a friend</a>
      </footer>
    </form>
  );
}
