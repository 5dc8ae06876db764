// The address always names what is on the board, so a reload or a copied link opens the same.

import { checkDraft } from "../../records/draft.ts";
import { readLink, writeLink } from "../../records/link.ts";
import { readMoveList, writeMoveList } from "../../records/move_list.ts";
import type { Study } from "./study.ts";

export function fragmentOf(study: Study): string {
  const line = study.line.value;
  const fields = writeLink(study.review.value?.game ?? line);
  if (study.departure !== null) fields.set("line", writeMoveList(line));
  if (study.shown.value < line.moves.length) fields.set("at", `${study.shown.value}`);
  return `#${fields}`;
}

/** Throws `BrokenRecord` if it names no game, before changing anything. */
export function openFragment(study: Study, fragment: string): void {
  const fields = new URLSearchParams(fragment.slice(1));
  const game = checkDraft(readLink(fields));
  const { size, rule, handicap } = game;
  const variation = fields.get("line");
  const line = variation && checkDraft({ ...readMoveList(variation, size), rule, handicap });
  study.open(game, line ? true : undefined);
  if (line) study.showLine(line);
  const at = Number.parseInt(fields.get("at") ?? "");
  if (at >= 0) study.show(at);
}
