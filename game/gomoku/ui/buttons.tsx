import type { JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import { writePsq } from "../records/psq.ts";
import type { GameRecord } from "../records/record.ts";
import type { BoardController } from "./board_controller.ts";

export function NumbersButton({ controller }: { controller: BoardController }): JSX.Element {
  return (
    <Action pressed={controller.numbered.value} run={() => controller.toggleNumbers()}>
      Numbers
    </Action>
  );
}

export function download(text: string, extension: string): void {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: `gomoku.${extension}` }).click();
}

export function DownloadButton({ record }: { record: GameRecord }): JSX.Element {
  return <Action run={() => download(writePsq(record), "psq")}>Download</Action>;
}
