import { recordedClipUrl } from "@/core/clip.ts";
import type { FieldCanvas } from "../canvas/field_canvas.ts";
import { type DrawClip, loadClip } from "../replay/clip_player.ts";
import type { LoadedMode } from "./opening.ts";

const UNPLAYED_SEED = "5eed".repeat(8);

/** What is behind a start screen: a recording of the mode, or an unplayed run while there is none. */
export class TitleBackdrop {
  #unplayed?: unknown;
  #clip?: DrawClip;

  constructor(
    private readonly game: string,
    private readonly surface: FieldCanvas,
    private readonly lifetime: AbortSignal,
  ) {}

  show({ mode, ui, view }: LoadedMode): void {
    view.reset(this.#unplayed ??= ui.mode.start(UNPLAYED_SEED, {}));
    if (this.#clip || this.surface.calm) return;
    const url = recordedClipUrl(this.game, mode.id);
    loadClip(url, () => Promise.resolve(ui), this.surface.canvas, this.lifetime)
      .then((clip) => this.#clip = clip, () => {});
  }

  draw({ view }: LoadedMode, elapsedMs: number): void {
    if (!this.#unplayed || this.#clip?.(elapsedMs)) return;
    view.draw(this.#unplayed, { elapsedMs, blend: 1, countdown: false });
  }
}
