// A browser without the browser: its storage, its cookie and its link to the arcade.

import { createApi } from "@/client/api.ts";
import type { DeviceStorage } from "@/client/saves/copy_store.ts";
import type { RunCopy } from "@/client/saves/run_copy.ts";
import type { SaveServices } from "@/client/saves/services.ts";
import type { TestArcade } from "../support/arcade.ts";

export type Fate = "answered" | "dropped" | "gateway" | "answerLost" | "answerLate" | "arrivesLate";

export class Device {
  token?: string;
  storageFull = false;
  fate: () => Fate = () => "answered";
  readonly copies = new Map<string, RunCopy>();
  readonly notes = new Map<string, string>();
  readonly sent: { path: string; body: string }[] = [];
  /** Timers, late requests and late answers, which go when the test says so. */
  readonly timers: (() => unknown)[] = [];
  readonly delayed: (() => unknown)[] = [];
  readonly underWay = new Set<Promise<unknown>>();

  constructor(readonly site: TestArcade) {}

  /** For one page. Once it has `closed`, nothing more of it runs. */
  services(closed = () => false): SaveServices {
    const unlessClosed = async <Result>(work: () => Result | Promise<Result>) => {
      const never = new Promise<never>(() => {});
      if (closed()) await never;
      try {
        return await work();
      } finally {
        if (closed()) await never;
      }
    };
    const storage: DeviceStorage = {
      all: () => unlessClosed(() => structuredClone([...this.copies.values()])),
      update: (run, change) =>
        unlessClosed(() => {
          const stored = structuredClone(this.copies.get(run));
          const changed = change(stored);
          if (changed && this.storageFull) throw new Error("Full");
          if (changed) this.copies.set(run, structuredClone(changed));
          else this.copies.delete(run);
        }),
      readNotes: (prefix) => [...this.notes].filter(([name]) => name.startsWith(prefix)),
      writeNote: (name, text) =>
        void (text === null ? this.notes.delete(name) : this.notes.set(name, text)),
    };
    return {
      storage,
      api: createApi((path, init) => unlessClosed(() => this.#send(path, init))),
      wait: () => unlessClosed(() => new Promise<void>((resolve) => this.timers.push(resolve))),
    };
  }

  async #send(path: string, { method, body }: RequestInit): Promise<Response> {
    const headers: HeadersInit = this.token ? { authorization: `Bearer ${this.token}` } : {};
    const arrive = () => {
      this.sent.push({ path, body: `${body}` });
      const answer = this.site.fetch(path, { method, body, headers })
        .then(async (response) => ({ response, text: await response.text() }));
      this.underWay.add(answer);
      return answer.finally(() => this.underWay.delete(answer));
    };
    const fate = this.fate();
    if (fate === "gateway") return Response.json({ code: 401 }, { status: 401 });
    if (fate === "arrivesLate") this.delayed.push(arrive);
    if (fate === "dropped" || fate === "arrivesLate") throw new TypeError("Failed to fetch");
    const { response, text } = await arrive();
    if (fate === "answerLost") throw new TypeError("Failed to fetch");
    if (fate === "answerLate") await new Promise((resolve) => this.delayed.push(resolve as never));
    if (response.status === 201) this.token = JSON.parse(text).token ?? this.token;
    return new Response(text || null, response);
  }
}
