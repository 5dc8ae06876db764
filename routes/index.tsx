import type { JSX } from "preact";
import { BOARD_TITLES } from "@/components/board_titles.ts";
import { ChallengeCard } from "@/components/ChallengeCard.tsx";
import { GameCard } from "@/components/GameCard.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { PlayTogether } from "@/components/matches/PlayTogether.tsx";
import DeviceSaves from "@/islands/DeviceSaves.tsx";
import NextChallenge from "@/islands/NextChallenge.tsx";
import OwnMatches from "@/islands/OwnMatches.tsx";
import type { BoardPage } from "@/schemas/boards.ts";
import type { MatchSummary } from "@/schemas/matches.ts";
import type { SaveSummary } from "@/schemas/runs.ts";
import { readBoard } from "@/server/boards/boards.ts";
import { type Challenge, LEADERS_SHOWN, readChallenges } from "@/server/boards/daily.ts";
import { DAY_MS, dayOf } from "@/server/calendar.ts";
import { findGame, GAME_INFOS } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { MATCH_GAMES } from "@/server/lobby/match_modes.ts";
import { listOwnMatches } from "@/server/matches/reading.ts";
import { listSaves } from "@/server/runs/saves.ts";

const MATCHES_SHOWN = 4;

interface Data extends PageHead {
  saves: SaveSummary[];
  matches: MatchSummary[];
  /** For each game, in the catalog's order. */
  leaders: BoardPage[];
  challenges: Challenge[];
  now: number;
}

export const handler: Handlers<Data> = {
  async GET(request, ctx) {
    const { arcade, player } = ctx.state;
    const leaders = await Promise.all(
      GAME_INFOS.map(({ id }) => readBoard(arcade, { game: id, limit: LEADERS_SHOWN })),
    );
    const saves = player ? await listSaves(arcade, player.id) : [];
    const matches = player ? await listOwnMatches(arcade, player, publicOrigin(request, ctx)) : [];
    const challenges = await readChallenges(arcade);
    return ctx.render({ syncsSaves: true, saves, matches, leaders, challenges, now: arcade.now() });
  },
};

export default function Home(page: PageProps<Data>): JSX.Element {
  const { saves, matches, leaders, challenges, now } = page.data;
  const { player } = page.state;
  return (
    <Layout page={page}>
      <div class="hero">
        <h1>Play. Leave. Pick up where you were.</h1>
        <p>No sign-up. Every run saves itself, and every score on the boards can be watched.</p>
      </div>
      {player && (
        <OwnMatches games={MATCH_GAMES} you={player.id} matches={matches} limit={MATCHES_SHOWN} />
      )}
      <DeviceSaves
        titles={BOARD_TITLES}
        games={GAME_INFOS}
        shows={saves.map(({ run, inputCount }) => ({ run, inputCount }))}
      />
      <div class="games front">
        {GAME_INFOS.map((game, index) => (
          <GameCard
            key={game.id}
            game={game}
            save={saves.find((save) => save.game === game.id && !save.expired)}
            leaders={leaders[index]}
          />
        ))}
      </div>
      <PlayTogether games={MATCH_GAMES} />
      <div class="section-head">
        <h2>Today's challenges</h2>
        <NextChallenge at={Date.parse(dayOf(now)) + DAY_MS} now={now} />
      </div>
      <div class="games">
        {challenges.map(({ today, yesterday }) => (
          <ChallengeCard
            key={today.game + today.mode}
            game={findGame(today.game)}
            today={today}
            yesterday={yesterday}
            begun={saves.some(({ game, day }) => game === today.game && day === today.date)}
          />
        ))}
      </div>
    </Layout>
  );
}
