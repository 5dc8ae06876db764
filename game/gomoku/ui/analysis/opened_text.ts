import { signal } from "@preact/signals";
import { BrokenRecord } from "../../records/draft.ts";
import { MAX_TEXT_LENGTH, readRecords, tooLong } from "../../records/formats.ts";
import type { GameRecord } from "../../records/record.ts";

/** The games of the file or the text that was opened last. */
export class OpenedText {
  readonly games = signal<(() => GameRecord)[]>([]);
  readonly chosen = signal(0);

  /** Each try to open something ends in a call of one of these. */
  constructor(
    private readonly onRecord: (record: GameRecord) => void,
    private readonly onProblem: (problem: string) => void,
  ) {}

  async openFile(file: File): Promise<void> {
    const text = file.size > MAX_TEXT_LENGTH ? tooLong() : await file.text().catch(() => "");
    this.#try(file.name, () => {
      if (text instanceof BrokenRecord) throw text;
      this.#open(text);
    });
  }

  openText(text: string): void {
    this.#try("That", () => this.#open(text));
  }

  choose(index: number): void {
    this.chosen.value = index;
    this.#try(`Game ${index + 1}`, () => this.onRecord(this.games.value[index]()));
  }

  #open(text: string): void {
    const games = readRecords(text);
    if (games.length === 1) this.onRecord(games[0]());
    this.games.value = games;
    if (games.length > 1) this.choose(0);
  }

  #try(name: string, open: () => void): void {
    try {
      open();
    } catch (error) {
      if (!(error instanceof BrokenRecord)) throw error;
      this.onProblem(`${name} did not open. ${error.message}`);
    }
  }
}
