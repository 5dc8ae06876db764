import type { JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import { Dialog } from "@/client/ui/Dialog.tsx";
import { FORMATS } from "../../records/formats.ts";
import { writeMoveList } from "../../records/move_list.ts";
import type { GameRecord } from "../../records/record.ts";
import { download } from "../buttons.tsx";
import type { OpenedText } from "./opened_text.ts";

interface OpenProps {
  opened: OpenedText;
  problem: string;
  close(): void;
}

export function OpenDialog({ opened, problem, close }: OpenProps): JSX.Element {
  async function openFile(input: HTMLInputElement): Promise<void> {
    if (input.files?.[0]) await opened.openFile(input.files[0]);
    // Or choosing the same file again, once corrected, would go unnoticed.
    input.value = "";
  }

  function openText(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    opened.openText(`${new FormData(event.currentTarget).get("text")}`);
  }

  return (
    <Dialog title="Open a record">
      <label class="button primary">
        Choose a .psq or .sgf file
        {/* No `accept`: iOS greys out every file when it does not know the extension. */}
        <input
          class="unseen"
          type="file"
          onChange={({ currentTarget }) => openFile(currentTarget)}
        />
      </label>
      <form class="record-text" onSubmit={openText}>
        <label>
          Or paste a record, or type the moves
          <textarea
            name="text"
            rows={3}
            placeholder="h8 h9 i8"
            spellcheck={false}
            autocapitalize="off"
          />
        </label>
        <p class="warning" role="alert">{problem}</p>
        <div class="actions">
          <button type="submit" class="button">Open the text</button>
          <Action run={close}>Cancel</Action>
        </div>
      </form>
    </Dialog>
  );
}

export function SaveDialog({ record, close }: { record: GameRecord; close(): void }): JSX.Element {
  const formats = FORMATS.filter(({ holdsHandicap }) => holdsHandicap || !record.handicap?.length);
  return (
    <Dialog title="Save the game">
      <div class="actions">
        {formats.map(({ title, extension, write }, index) => (
          <Action
            key={title}
            primary={index === 0}
            run={() => download(write(record), extension)}
          >
            {title} (.{extension})
          </Action>
        ))}
      </div>
      {formats.length > 1 && (
        <label class="record-text">
          The moves alone, to copy
          <textarea
            readOnly
            rows={3}
            value={writeMoveList(record)}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      )}
      <Action run={close}>Close</Action>
    </Dialog>
  );
}
