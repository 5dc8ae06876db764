import type { ComponentChildren, JSX } from "preact";
import type { GameInfo } from "@/core/listing.ts";
import type { SaveSummary } from "@/schemas/runs.ts";
import { Age } from "./Age.tsx";
import { formatDuration, formatNumber } from "./format.ts";

interface Props {
  game: GameInfo;
  save: SaveSummary;
  note?: string;
  /** Its buttons. */
  children: ComponentChildren;
}

export function SaveRow({ game, save, note: given, children }: Props): JSX.Element {
  const note = save.expired
    ? "No longer ranked"
    : given ?? (save.rival ? "Race" : save.contest ? "Contest" : save.practice && "Practice");
  const mode = game.modes.find(({ id }) => id === save.mode);
  return (
    <li class="save">
      {save.slot && <span class="slot" title="Slot">{save.slot}</span>}
      <div class="grow">
        <strong>{mode?.title} {save.day ?? save.practice}</strong> · {save.summary}{" "}
        {note && <span class="badge">{note}</span>}
        <div class="quiet">
          Score {formatNumber(save.score)}
          {save.playMs > 0 && ` · ${formatDuration(save.playMs)} played`} · saved{" "}
          <Age time={save.savedAt} />
        </div>
      </div>
      <div class="actions">{children}</div>
    </li>
  );
}
