import { signal } from "@preact/signals";
import type { ModeInfo } from "@/core/listing.ts";
import type { PersonalBest, Profile } from "@/schemas/players.ts";
import { api, ApiError } from "../api.ts";

/** The player's best runs in the mode that is being played. */
export class PersonalBests {
  readonly #bests = signal<Profile["bests"]>([]);

  constructor(private readonly game: string, private readonly mode: () => ModeInfo | undefined) {}

  get runs(): PersonalBest[] {
    return this.#ofMode?.runs ?? [];
  }

  /** In a daily mode, today's. */
  get best(): PersonalBest | undefined {
    return this.mode()?.daily ? this.#ofMode?.today : this.runs[0];
  }

  get #ofMode(): Profile["bests"][number] | undefined {
    return this.#bests.value.find(({ game, mode }) =>
      game === this.game && mode === this.mode()?.id
    );
  }

  async load(playerId: string): Promise<void> {
    const profile = await api("GET /api/players/{id}", { id: playerId });
    if (!(profile instanceof ApiError)) this.#bests.value = profile.bests;
  }
}
