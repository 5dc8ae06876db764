import type { JSX } from "preact";
import { BOARD_TITLES } from "@/components/board_titles.ts";
import { GameCard } from "@/components/GameCard.tsx";
import { ChallengeCard } from "@/components/home/ChallengeCard.tsx";
import { Defeats } from "@/components/home/Defeats.tsx";
import { Hero } from "@/components/home/Hero.tsx";
import { OwnContests } from "@/components/home/OwnContests.tsx";
import { OwnSaves } from "@/components/home/OwnSaves.tsx";
import { StreakNote } from "@/components/home/StreakNote.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { PlayTogether } from "@/components/matches/PlayTogether.tsx";
import { DAY_MS, dayOf } from "@/core/calendar.ts";
import { recordedClipUrl } from "@/core/clip.ts";
import DeviceSaves from "@/islands/DeviceSaves.tsx";
import MovingPicture from "@/islands/MovingPicture.tsx";
import NextChallenge from "@/islands/NextChallenge.tsx";
import OwnMatches from "@/islands/OwnMatches.tsx";
import type { FeaturedRun } from "@/schemas/boards.ts";
import { type Leaders, readLeaders } from "@/server/boards/leaders.ts";
import { findGame, GAME_INFOS } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { MATCH_GAMES } from "@/server/lobby/match_modes.ts";
import { type Agenda, readAgenda } from "@/server/players/agenda.ts";
import { featureRun } from "@/server/runs/clips.ts";

const MATCHES_SHOWN = 4;

interface Data extends PageHead {
  leaders: Leaders;
  featured: FeaturedRun | null;
  /** Null for a stranger. */
  agenda: Agenda | null;
  now: number;
}

/** Plays until somebody has set a score. */
const DEMO_CLIP = recordedClipUrl(
  GAME_INFOS[0].id,
  GAME_INFOS[0].featured ?? GAME_INFOS[0].modes[0].id,
);

export const handler: Handlers<Data> = {
  async GET(request, ctx) {
    const { arcade, player } = ctx.state;
    const leaders = await readLeaders(arcade);
    const featured = await featureRun(arcade, leaders.games);
    const agenda = player ? await readAgenda(arcade, player, publicOrigin(request, ctx)) : null;
    return ctx.render({ syncsSaves: true, leaders, featured, agenda, now: arcade.now() });
  },
};

export default function Home(page: PageProps<Data>): JSX.Element {
  const { leaders, featured, agenda, now } = page.data;
  const you = page.state.player?.id;
  const saves = agenda?.saves ?? [];
  return (
    <Layout page={page}>
      <Hero games={GAME_INFOS} game={findGame(featured?.game)} run={featured} you={you}>
        <MovingPicture clipUrl={featured ? `/run/${featured.run}/clip` : DEMO_CLIP} />
      </Hero>
      <div class="agenda">
        {you && agenda && (
          <>
            <OwnMatches
              games={MATCH_GAMES}
              you={you}
              matches={agenda.matches}
              limit={MATCHES_SHOWN}
            />
            <Defeats defeats={agenda.defeats} />
            <OwnContests contests={agenda.contests} />
            <OwnSaves saves={saves} />
          </>
        )}
        <DeviceSaves
          titles={BOARD_TITLES}
          games={GAME_INFOS}
          shows={saves.map(({ run, inputCount }) => ({ run, inputCount }))}
        />
      </div>
      <div class="section-head">
        <h2>Today's challenges</h2>
        <NextChallenge at={Date.parse(dayOf(now)) + DAY_MS} now={now} />
        <StreakNote streak={agenda?.streak ?? null} />
      </div>
      <div class="games">
        {leaders.challenges.map(({ today, yesterday }) => {
          const isThis = ({ game, mode }: { game: string; mode: string }): boolean =>
            game === today.game && mode === today.mode;
          return (
            <ChallengeCard
              key={today.game + today.mode}
              game={findGame(today.game)}
              today={today}
              yesterday={yesterday}
              place={agenda?.placesToday.find(isThis)}
              begun={saves.some((save) => isThis(save) && save.day === today.date)}
            />
          );
        })}
      </div>
      <PlayTogether games={MATCH_GAMES} />
      <div class="section-head">
        <h2>All games</h2>
      </div>
      <div class="games front">
        {GAME_INFOS.map((game, index) => (
          <GameCard key={game.id} game={game} leaders={leaders.games[index]} />
        ))}
      </div>
    </Layout>
  );
}
