import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "@/client/session.ts";
import type { Table } from "@/client/table.ts";
import type { RunResult } from "@/schemas/runs.ts";
import { Action } from "../Action.tsx";
import { BestRuns } from "../BestRuns.tsx";
import { BoardTable } from "../BoardTable.tsx";
import { formatDuration, formatNumber } from "../format.ts";
import { Dialog } from "./Dialog.tsx";
import { NameForm } from "./NameForm.tsx";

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

  const figures = [
    ["Score", formatNumber(copy.score)],
    ...(result?.rank ? [["Rank", `#${formatNumber(result.rank)}`]] : []),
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
        {copy.deviceOnly
          ? "Unranked: this run was kept on this device only."
          : PENDING[status.value]}
      </p>
      <div class="actions">
        <Action primary run={() => session.restart()}>Once more</Action>
        {result && <a class="button" href={`/replay/${result.run}`}>Watch replay</a>}
        <a class="button" href="/">Leave</a>
      </div>
      {result?.rank && <Standings session={session} table={table} result={result} />}
    </Dialog>
  );
}

function Standings({ session, table, result }: Props & { result: RunResult }): JSX.Element {
  const { player } = result;
  const top = result.top.map((entry) =>
    entry.player.id === player.id ? { ...entry, player } : entry
  );
  return (
    <>
      <NameForm
        player={player}
        renamed={(player) => table.journal.result.value = { ...result, player }}
      />
      <div class="columns">
        <BoardTable caption="The ten best" entries={top} you={player.id} compact />
        <BestRuns caption="Your ten best" runs={session.bestRuns} current={result.run} />
      </div>
    </>
  );
}
