// What the end screen adds once the server has the result.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Entry } from "@/schemas/boards.ts";
import type { RunResult } from "@/schemas/runs.ts";
import { api, ApiError } from "../../api.ts";
import type { RunCopy } from "../../saves/run_copy.ts";
import { BestRuns } from "../../ui/BestRuns.tsx";
import { BoardTable } from "../../ui/BoardTable.tsx";
import { formatNumber } from "../../ui/format.ts";
import { nameInText } from "../../ui/player_words.ts";
import { ShareButton } from "../../ui/ShareButton.tsx";
import { raceUrl } from "../address.ts";
import type { Session } from "../session.ts";
import { NameForm } from "./NameForm.tsx";
import { RecoveryOffer } from "./RecoveryOffer.tsx";

const NEIGHBOURS = 3;

interface Props {
  session: Session;
  copy: RunCopy;
  result: RunResult;
}

/** Whether it is the player's best, who is around them, and the next score to beat. */
export function Placing({ copy: { game, mode, day }, result }: Props): JSX.Element {
  const { player, rank, run } = result;
  const [entries, setEntries] = useState<Entry[]>([]);
  useEffect(() => {
    const query = { game, mode, ...day && { date: day }, around: player.id, limit: NEIGHBOURS };
    api("GET /api/leaderboard", { query }).then((page) =>
      page instanceof ApiError || setEntries(page.entries)
    );
  }, [player.name]);

  const own = entries.find((entry) => entry.player.id === player.id);
  if (!own) return <p>{`You are #${formatNumber(rank ?? 0)}.`}</p>;
  const best = day ? "best today" : "best";
  const next = entries.findLast(({ score }) => score > own.score);
  const isBest = own.run === run;
  const target = !isBest
    ? `Your ${best} is ${formatNumber(own.score)}.`
    : next
    ? `Next to beat: ${formatNumber(next.score)}.`
    : own.rank === 1
    ? "Nobody is ahead of you."
    : "";
  return (
    <>
      <p>
        {isBest && <span class="badge">{`Your ${best}!`}</span>} <span>{target}</span>
      </p>
      <BoardTable caption="Around you" entries={entries} you={player.id} compact />
    </>
  );
}

/** The text gives nothing of a daily run away but its score. */
export function ShareResult({ session, copy, result }: Props): JSX.Element {
  const rival = session.ghost.value?.replay;
  const mode = session.loaded.value?.mode;
  const [title, score] = [`${session.game.title} ${mode?.title}`, formatNumber(result.score)];
  let text = mode?.ranked ? `I scored ${score} in ${title}. Beat my run:` : `My game of ${title}:`;
  if (rival) {
    text = `${score} to ${nameInText(rival.player)}'s ${
      formatNumber(rival.score)
    } in ${title}. Your turn:`;
  } else if (copy.day) {
    text = `${title} ${copy.day} · ${score}${result.rank ? ` · #${result.rank}` : ""}`;
  }
  return (
    <ShareButton
      url={`${location.origin}/run/${result.run}`}
      text={text}
      label={rival ? "Challenge back" : "Share"}
    />
  );
}

export function RaceOwnBest({ session, copy }: Props): JSX.Element | null {
  const { best } = session.bests;
  return best && !copy.rival && !copy.contest
    ? <a href={raceUrl({ ...copy, run: best.run })}>Race your best</a>
    : null;
}

export function Standings({ session, copy: { day }, result }: Props): JSX.Element {
  const { player } = result;
  const top = result.top.map((entry) =>
    entry.player.id === player.id ? { ...entry, player } : entry
  );
  const renamed = (player: RunResult["player"]): void => {
    const sync = session.run.peek()?.sync;
    if (sync) sync.result.value = { ...result, player };
  };
  return (
    <>
      <NameForm player={player} renamed={renamed} />
      <RecoveryOffer />
      <BoardTable
        caption={day ? "The day's ten best" : "The ten best"}
        entries={top}
        you={player.id}
        compact
      />
      {!day && (
        <BestRuns caption="Your ten best" runs={session.bests.runs} own current={result.run} />
      )}
    </>
  );
}
