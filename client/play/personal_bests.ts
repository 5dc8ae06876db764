import { signal } from "@preact/signals";
import type { PersonalBest, Profile } from "@/schemas/players.ts";
import { api, ApiError } from "../api.ts";

/** The player's best runs in the mode that is being played. */
export class PersonalBests {
  readonly #bests = signal<Profile["bests"]>([]);

  constructor(private readonly game: string, private readonly mode: () => string | undefined) {}

  get runs(): PersonalBest[] {
    const mode = this.mode();
    return this.#bests.value.find((of) => of.game === this.game && of.mode === mode)?.runs ?? [];
  }

  async load(playerId: string): Promise<void> {
    const profile = await api("GET /api/players/{id}", { id: playerId });
    if (!(profile instanceof ApiError)) this.#bests.value = profile.bests;
  }
}
