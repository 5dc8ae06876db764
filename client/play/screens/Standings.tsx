import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PersonalBest } from "@/schemas/players.ts";
import type { RunResult } from "@/schemas/runs.ts";
import { BestRuns } from "../../ui/BestRuns.tsx";
import { BoardTable } from "../../ui/BoardTable.tsx";
import { NameForm } from "./NameForm.tsx";
import { RecoveryOffer } from "./RecoveryOffer.tsx";

interface Props {
  result: RunResult;
  daily: boolean;
  bestRuns: PersonalBest[];
}

/** What a ranked run adds to its end screen. */
export function Standings({ result, daily, bestRuns }: Props): JSX.Element {
  const [player, setPlayer] = useState(result.player);
  const top = result.top.map((entry) =>
    entry.player.id === player.id ? { ...entry, player } : entry
  );
  return (
    <>
      <NameForm player={player} renamed={setPlayer} />
      <RecoveryOffer />
      <div class="columns">
        <BoardTable
          caption={daily ? "The day's ten best" : "The ten best"}
          entries={top}
          you={player.id}
          compact
        />
        <BestRuns
          caption={daily ? "Your ten best of any day" : "Your ten best"}
          runs={bestRuns}
          own
          current={result.run}
        />
      </div>
    </>
  );
}
