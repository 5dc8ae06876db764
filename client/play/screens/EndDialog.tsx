import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Action } from "../../ui/Action.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { formatDuration, formatNumber } from "../../ui/format.ts";
import type { SavedRun } from "../saved_run.ts";
import type { Session } from "../session.ts";

const TITLES = { won: "Victory", lost: "Game over", drawn: "Draw" };

const PENDING = {
  saved: "",
  saving: "Checking the score…",
  device: "Offline. The result is kept in this browser, and is sent as soon as it can be.",
  unsaved: "Offline, and this browser stores nothing. Keep this tab open until the result is sent.",
};

interface Props {
  session: Session;
  run: SavedRun;
}

export function EndDialog({ session, run }: Props): JSX.Element {
  const { active, sync: { copy, status } } = run;
  const result = run.sync.result.value;
  useEffect(() => {
    if (!result) return;
    session.library.dismiss(result.run);
    session.bests.load(result.player.id);
  }, [result]);
  // Like the rank that they go with, the standings come from the server only when a run has one.
  const [ranked, setRanked] = useState<typeof import("./Standings.tsx")>();
  useEffect(() => void (result?.rank && import("./Standings.tsx").then(setRanked, () => {})), [
    result,
  ]);

  const reason = whyUnranked({ session, run });
  const outdone = session.bests.runs[0]?.score > copy.score;
  const figures = [
    ["Score", formatNumber(copy.score)],
    ...(result?.rank
      ? [[outdone ? "Rank of your best" : "Rank", `#${formatNumber(result.rank)}`]]
      : []),
    ...(active.ui.figures?.(active.progress.state) ?? []),
    ...(copy.playMs > 0 ? [["Time", formatDuration(copy.playMs)]] : []),
  ];
  return (
    <Dialog title={TITLES[active.outcome ?? "lost"]} wide={Boolean(result?.rank)}>
      <p>{copy.summary}</p>
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet" role="status">
        {reason ? `Unranked: ${reason}.` : PENDING[status.value]}
      </p>
      <div class="actions">
        <Action primary run={() => session.restart()}>Once more</Action>
        {result && <a class="button" href={`/replay/${result.run}`}>Watch replay</a>}
        <a class="button" href="/">Leave</a>
      </div>
      {result && ranked && (
        <ranked.Standings result={result} daily={Boolean(copy.day)} bestRuns={session.bests.runs} />
      )}
    </Dialog>
  );
}

function whyUnranked(
  { session, run: { active: { ui, progress }, sync } }: Props,
): string | null {
  const mode = session.loaded.value?.mode;
  if (!mode?.ranked) return `${mode?.title} has no board`;
  if (sync.copy.deviceOnly) return "this run was played apart from the arcade";
  if (!ui.mode.ranked?.(progress.state)) return ui.rankingRule ?? "a run has to score";
  if (sync.result.value?.rank !== null) return null;
  return sync.result.value.late
    ? "its day's challenge had closed"
    : "the host has taken you off the boards";
}
