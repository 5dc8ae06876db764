import { computed, effect } from "@preact/signals";
import type { Sound, SoundPlayer } from "../sound.ts";
import type { MatchBoard } from "./match_board.ts";
import type { MatchSync } from "./match_sync.ts";
import { describeStatus } from "./status_words.ts";

const SOUNDS = {
  turn: [1, 0, 660, 0.01, 0.06, 0.25, 0, 1, 0, 0, 220, 0.09],
  offer: [0.8, 0, 520, 0.01, 0.04, 0.15, 1, 1, 0, 0, 130, 0.06],
  end: [1, 0, 392, 0.02, 0.25, 0.4, 0, 1, 0, 0, 131, 0.12, 0.12],
} satisfies Record<string, Sound>;

/** Calls a player back to the match by the tab's title and by a sound. */
export function callBack(
  sync: MatchSync,
  board: MatchBoard,
  sounds: SoundPlayer,
  lifetime: AbortSignal,
): void {
  const title = document.title;
  const call = computed((): keyof typeof SOUNDS | null => {
    const [{ offer, status }, you] = [sync.match.value, sync.seat.value];
    if (you === null || status === "waiting") return null;
    if (offer && offer.seat !== you) return "offer";
    return status !== "playing" ? "end" : board.isOwnTurn ? "turn" : null;
  });
  let last = call.peek();
  const stop = effect(() => {
    const [headline] = describeStatus(sync.match.value, sync.seat.value, board.toMove);
    document.title = `${
      call.value === "turn" || call.value === "offer" ? "● " : ""
    }${headline} · ${title}`;
    // In view, the move itself has just made its own sound, unless it is the first.
    const heard = call.value === "turn" && document.hasFocus() && sync.log.peek().length > 0;
    if (call.value && call.value !== last && !heard) sounds.play(SOUNDS[call.value]);
    last = call.value;
  });
  lifetime.addEventListener("abort", stop);
}
