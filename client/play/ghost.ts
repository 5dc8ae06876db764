import { signal } from "@preact/signals";
import type { Mode } from "@/core/mode.ts";
import type { Progress } from "@/core/run.ts";
import type { Replay } from "@/schemas/runs.ts";
import { api, ApiError, LOG_TIMEOUT_MS } from "../api.ts";
import type { GhostFrame } from "../game_ui.ts";
import { ReplayTimeline } from "../replay/timeline.ts";
import { nameInText } from "../ui/player_words.ts";

/** Null if the rival is out of reach, or no longer to be seen. */
export async function loadGhost(rival: string, mode: Mode): Promise<Ghost | null> {
  const replay = await api("GET /api/replays/{run}", { id: rival, timeoutMs: LOG_TIMEOUT_MS });
  return replay instanceof ApiError ? null : new Ghost(replay, mode);
}

/**
 * A rival's finished run, played beside the player's. It goes by the player's own play time, or by
 * their turns, so a pause or a reload cannot shift it.
 */
export class Ghost {
  /** The rival's score at the same point, and the player's lead over it. */
  readonly pace = signal({ score: 0, lead: 0, ended: false });
  readonly #timeline: ReplayTimeline;

  constructor(readonly replay: Replay, private readonly mode: Mode) {
    this.#timeline = new ReplayTimeline(mode, replay);
  }

  /** `blend` is how far the player's run is into its next step. Null once the ghost has ended. */
  follow(own: Progress, blend: number): GhostFrame | null {
    const [timeline, mode] = [this.#timeline, this.mode];
    const timeOf = ({ steps, playMs }: Progress): number => mode.stepMs ? playMs : steps;
    const stepOf = ({ state }: Progress): number => mode.stepMs?.(state) ?? 1;
    const now = timeOf(own) + (blend < 1 ? blend * stepOf(own) : 0);
    // The player has started over. A little less is only a step that has yet to be drawn.
    if (now < timeOf(timeline.progress) - (mode.stepMs ? stepOf(own) : 0)) timeline.seek(0);
    while (!timeline.ended && timeOf(timeline.progress) + stepOf(timeline.progress) <= now) {
      timeline.step();
    }

    const { progress, ended } = timeline;
    const score = mode.score(progress.state);
    const [lead, before] = [mode.score(own.state) - score, this.pace.peek()];
    if (lead !== before.lead || score !== before.score || ended !== before.ended) {
      this.pace.value = { score, lead, ended };
    }
    if (ended) return null;
    const ghostBlend = blend < 1 ? Math.max(0, now - timeOf(progress)) / stepOf(progress) : 1;
    return { state: progress.state, blend: ghostBlend, name: nameInText(this.replay.player) };
  }
}
