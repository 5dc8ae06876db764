import type { JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import { formatPsq, type GameRecord } from "../rules/psq.ts";
import type { BoardController } from "./board_controller.ts";

export function NumbersButton({ controller }: { controller: BoardController }): JSX.Element {
  return (
    <Action pressed={controller.numbered.value} run={() => controller.toggleNumbers()}>
      Numbers
    </Action>
  );
}

export function DownloadButton({ record }: { record: GameRecord }): JSX.Element {
  function download(): void {
    const href = `data:text/plain,${encodeURIComponent(formatPsq(record))}`;
    Object.assign(document.createElement("a"), { href, download: "gomoku.psq" }).click();
  }
  return <Action run={download}>Download</Action>;
}
