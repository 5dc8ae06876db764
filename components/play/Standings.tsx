import type { JSX } from "preact";
import type { Session } from "@/client/session.ts";
import type { Table } from "@/client/table.ts";
import type { RunResult } from "@/schemas/runs.ts";
import { BestRuns } from "../BestRuns.tsx";
import { BoardTable } from "../BoardTable.tsx";
import { NameForm } from "./NameForm.tsx";

interface Props {
  session: Session;
  table: Table;
  result: RunResult;
}

/** What a ranked run adds to its end screen. */
export function Standings({ session, table, result }: Props): JSX.Element {
  const { player } = result;
  const { day } = table.journal.copy;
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
        <BoardTable
          caption={day ? "The day's ten best" : "The ten best"}
          entries={top}
          you={player.id}
          compact
        />
        <BestRuns
          caption={day ? "Your ten best of any day" : "Your ten best"}
          runs={session.bestRuns}
          current={result.run}
        />
      </div>
    </>
  );
}
