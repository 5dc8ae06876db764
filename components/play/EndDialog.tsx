import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "@/client/session.ts";
import type { Table } from "@/client/table.ts";
import { Action } from "../Action.tsx";
import { formatDuration, formatNumber } from "../format.ts";
import { Dialog } from "./Dialog.tsx";

const TITLES = { won: "Victory", lost: "Game over", drawn: "Draw" };

const PENDING = {
  saved: "",
  saving: "Checking the score…",
  device: "Offline. The result is kept in this browser, and is sent as soon as it can be.",
  unsaved: "Offline, and this browser stores nothing. Keep this tab open until the result is sent.",
};

interface Props {
  session: Session;
  table: Table;
}

export function EndDialog({ session, table }: Props): JSX.Element {
  const { copy, status } = table.journal;
  const result = table.journal.result.value;
  useEffect(() => void (result && session.loadProfile(result.player.id)), [result]);
  // Like the rank that they go with, the standings come from the server only when a run has one.
  const [ranked, setRanked] = useState<typeof import("./Standings.tsx")>();
  useEffect(() => void (result?.rank && import("./Standings.tsx").then(setRanked, () => {})), [
    result,
  ]);

  const reason = whyUnranked({ session, table });
  const outdone = session.bestRuns[0]?.score > copy.score;
  const figures = [
    ["Score", formatNumber(copy.score)],
    ...(result?.rank
      ? [[outdone ? "Rank of your best" : "Rank", `#${formatNumber(result.rank)}`]]
      : []),
    ...(table.cabinet.figures?.(table.progress.state) ?? []),
    ...(copy.playMs > 0 ? [["Time", formatDuration(copy.playMs)]] : []),
  ];
  return (
    <Dialog title={TITLES[table.outcome ?? "lost"]} wide={Boolean(result?.rank)}>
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
        <ranked.Standings result={result} daily={Boolean(copy.day)} bestRuns={session.bestRuns} />
      )}
    </Dialog>
  );
}

function whyUnranked({ session, table: { cabinet, journal, progress } }: Props): string | null {
  const mode = session.loaded.value?.mode;
  if (!mode?.ranked) return `${mode?.title} has no board`;
  if (journal.copy.deviceOnly) return "this run was kept on this device only";
  if (!cabinet.mode.ranked(progress.state)) return cabinet.rankingRule ?? "a run has to score";
  if (journal.result.value?.rank !== null) return null;
  return journal.result.value.late ? "its day's challenge had closed" : "this player is banned";
}
