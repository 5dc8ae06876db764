import type { JSX } from "preact";
import { raceUrl } from "@/client/play/address.ts";
import { Age } from "@/client/ui/Age.tsx";
import { formatNumber } from "@/client/ui/format.ts";
import { nameInText } from "@/client/ui/player_words.ts";
import { modeTitle } from "@/components/board_titles.ts";
import { GamePicture } from "@/components/GamePicture.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { PlayerLink } from "@/components/PlayerLink.tsx";
import { runHeadline, runLength } from "@/components/run_words.ts";
import { Challengers, describeMargin } from "@/components/runs/Challengers.tsx";
import ShareLink from "@/islands/ShareLink.tsx";
import type { RunDetails, RunPage } from "@/schemas/races.ts";
import { findGame, findMode } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { readId } from "@/server/http/request.ts";
import { readRunPage } from "@/server/runs/run_page.ts";

type Data = PageHead & { run: RunPage };

export const handler: Handlers<Data> = {
  async GET(_request, ctx) {
    const run = await readRunPage(ctx.state.arcade, readId(ctx, "id"), ctx.state.player?.id);
    const game = findGame(run.game);
    const dare = !run.details
      ? "Play today's challenge, and beat it."
      : run.details.raceable
      ? "Race this run on the same field, and beat it."
      : "Watch the game.";
    return ctx.render({
      title: runHeadline(game, run),
      description: `${modeTitle(run)}. ${dare} No sign-up.`,
      pictureOf: game.id,
      accent: game.accent,
      run,
    });
  },
};

export default function Run(page: PageProps<Data>): JSX.Element {
  const { run } = page.data;
  const { game, mode, player, score, day, details } = run;
  const { ranked } = findMode(game, mode);
  const you = page.state.player?.id;
  return (
    <Layout page={page}>
      <section class="dare">
        <GamePicture game={game} />
        <div>
          <h1>
            <PlayerLink player={player} /> {ranked ? "scored" : "played"}{" "}
            {ranked && <strong>{formatNumber(score)}</strong>}{" "}
            <span class="mode">{ranked && "in "}{modeTitle(run)} {day}</span>
          </h1>
          {details ? <OpenRun run={run} details={details} /> : <SealedRun run={run} />}
          <div class="actions minor">
            {you === player.id && <ShareLink />}
            {ranked && (
              <a
                class="link"
                href={`/leaderboard?${new URLSearchParams({
                  game,
                  mode,
                  ...day && { date: day },
                  ...player.bot && { who: "bots" },
                })}`}
              >
                Leaderboard
              </a>
            )}
            {you !== player.id && <a class="link quiet" href={`/report?run=${run.run}`}>Report</a>}
          </div>
        </div>
      </section>
      {details?.raceable && <Challengers {...details} target={score} you={you} />}
    </Layout>
  );
}

function OpenRun({ run, details }: { run: RunPage; details: RunDetails }): JSX.Element {
  const { summary, finishedAt, rival, raceable, contest, sealedToOthers } = details;
  const unranked = run.score > 0 ? `Unranked · Score ${formatNumber(run.score)}` : "Unranked";
  const watch = `/replay/${run.run}`;
  return (
    <>
      <p class="quiet">
        {summary ?? unranked} · {runLength(details)} · <Age time={finishedAt} />
      </p>
      {rival === "gone" && <p>A race against a run that is no longer here.</p>}
      {rival && rival !== "gone" && (
        <p>
          {describeMargin(run.score - rival.score)} in a race against{" "}
          <a class="link" href={`/run/${rival.run}`}>
            <bdi>{nameInText(rival.player)}</bdi>'s {formatNumber(rival.score)}
          </a>.
        </p>
      )}
      {raceable
        ? (
          <div class="actions main">
            <a class="button primary" href={raceUrl(run)}>Race it</a>
            <a class="button" href={watch}>Watch</a>
          </div>
        )
        : (
          <div class="actions main">
            <a class="button primary" href={watch}>Watch</a>
            {contest
              ? <a class="button" href={`/contests/${contest}`}>Its contest</a>
              : <a class="button" href={`/play/${run.game}?mode=${run.mode}`}>Play</a>}
          </div>
        )}
      {sealedToOthers
        ? <p class="quiet">Until this challenge closes, others see only your score.</p>
        : raceable && <p class="quiet">You play the very same field, against this run.</p>}
    </>
  );
}

function SealedRun({ run: { game, mode, isToday } }: { run: RunPage }): JSX.Element {
  return (
    <>
      <p>
        {isToday
          ? "That is the score to beat. Everyone plays the same challenge today."
          : "That was yesterday's challenge, and a new one has begun."}
      </p>
      <div class="actions main">
        <a class="button primary" href={`/play/${game}?mode=${mode}`}>Play today's challenge</a>
      </div>
      <p class="quiet">So that nobody copies it, the run shows once its day has closed.</p>
    </>
  );
}
