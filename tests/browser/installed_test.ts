import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { GAMES } from "@/game/catalog.ts";
import { foodChaser } from "@/game/snake/bot.ts";
import type { SnakeState } from "@/game/snake/rules/rules.ts";
import {
  browserTest,
  eventually,
  pausePresses,
  press,
  see,
  type Visit,
} from "../support/browser.ts";

const INSTALLED = {
  device: { serviceWorkers: "allow" },
  expectedErrors: /net::ERR_(CONNECTION|FAILED|EMPTY|INCOMPLETE)/,
} as const;

/** Stands between the browser and the arcade, and can really go away or serve another release. */
class Network implements AsyncDisposable {
  newRelease = false;
  #server: Deno.HttpServer<Deno.NetAddr>;
  #cable = new AbortController();

  constructor(readonly visit: Visit) {
    this.#server = this.#listen(0);
  }

  get origin() {
    return `http://127.0.0.1:${this.#server.addr.port}`;
  }

  async unplug() {
    this.#cable.abort();
    await this.#server.finished;
  }

  plugIn() {
    this.#cable = new AbortController();
    this.#server = this.#listen(this.#server.addr.port);
  }

  /** Opens a page, and waits until the arcade is kept for offline use. */
  async firstVisit(path = "/") {
    const page = await this.visit.open(this.origin + path);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    return page;
  }

  [Symbol.asyncDispose] = () => this.unplug();

  #listen(port: number) {
    const options = { hostname: "127.0.0.1", port, signal: this.#cable.signal, onListen() {} };
    return Deno.serve(options, (request) => this.#answer(request));
  }

  /** A new release has the same files under other names, and none of the old ones. */
  async #answer(request: Request) {
    const { pathname, search } = new URL(request.url);
    if (!this.newRelease || pathname.startsWith("/api/")) {
      const { method, headers, body } = request;
      return this.visit.site.fetch(pathname + search, { method, headers, body });
    }
    if (/^\/build\/v\/(?!new\/)/.test(pathname)) return new Response(null, { status: 404 });
    const response = await this.visit.site.fetch(pathname.replace("/v/new/", "/v/") + search);
    if (!/html|javascript/.test(response.headers.get("content-type") ?? "")) return response;
    const text = (await response.text()).replace(/\/build\/v\/(?=\w)/g, "$&new/")
      .replace(/id:"([0-9a-f]{40})"/, 'id:"new-$1"');
    const headers = new Headers(response.headers);
    headers.delete("content-length");
    return new Response(text, { headers });
  }
}

async function start(page: Page, url: string, { unranked = false } = {}) {
  await page.goto(url);
  await press(page, "Play");
  if (unranked) await press(page, "Play unranked");
  await page.locator("[data-screen=playing]").waitFor();
  await pausePresses(page);
}

browserTest(
  "after one visit every game starts offline, unranked and kept on the device",
  async (visit) => {
    await using network = new Network(visit);
    const page = await network.firstVisit("/leaderboard");
    await network.unplug();
    for (const { id } of GAMES) {
      await start(page, `${network.origin}/play/${id}`, { unranked: true });
      await see(page, "Unranked · saved on this device");
    }

    await page.goto(`${network.origin}/play/gomoku?mode=computer`);
    await press(page, "Resume");
    await pausePresses(page);
    await page.locator("canvas").click();
    await see(page, /^White [A-O]\d+\. Your move$/);
    await start(page, `${network.origin}/play/gomoku?mode=local`, { unranked: true });
    await see(page, "Black to move");
    await page.goto(`${network.origin}/saves`);
    await see(page, "You are offline");
    assert.ok(page.url().endsWith("/saves"));
    await eventually(async () =>
      assert.equal(await page.locator(".save").count(), GAMES.length + 1)
    );
    network.plugIn();
    await page.getByRole("link", { name: "Try again" }).click();
    await see(page, "Only on this device");
  },
  INSTALLED,
);

browserTest(
  "a run that goes offline, ends there and is closed makes one entry when back",
  async (visit) => {
    await using network = new Network(visit);
    const player = visit.site.client();
    const save = await player.start("snake", "fast");
    await player.play<SnakeState>(save, foodChaser(), ({ state }) => state.score > 0);
    await visit.signIn(player);
    const page = await network.firstVisit("/play/snake");
    await press(page, "Resume");
    await network.unplug();
    await see(page, /^Offline\. The result is kept in this browser/);
    await page.reload();
    await see(page, "Game over");
    await page.close();

    const board = () => player.get("/api/leaderboard?game=snake&mode=fast");
    assert.equal((await board()).total, 0);
    network.plugIn();
    await Promise.all([
      visit.open(`${network.origin}/`),
      visit.open(`${network.origin}/play/snake`),
    ]);
    await eventually(async () => {
      assert.deepEqual((await board()).entries.map(({ run }: { run: string }) => run), [save.run]);
    });
  },
  INSTALLED,
);

browserTest(
  "across a release, an open tab keeps its own files and inputs, and a new tab gets only new",
  async (visit) => {
    await using network = new Network(visit);
    const old = await network.firstVisit();
    await start(old, `${network.origin}/play/gomoku?mode=local`);
    await network.unplug();
    await old.locator("canvas").click();
    await see(old, "Offline · saved on this device");

    network.newRelease = true;
    network.plugIn();
    const fresh = await visit.open(`${network.origin}/play/snake`);
    await fresh.getByRole("button", { name: "Play" }).waitFor();
    await fresh.evaluate(async () => void await (await navigator.serviceWorker.ready).update());
    await eventually(async () => {
      assert.ok(
        await fresh.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null),
      );
    });
    const loaded = await fresh.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name)
    );
    // A clip is a log, which plays the same in every release.
    assert.deepEqual(loaded.filter((url) => /\/build\/(?!v\/new\/|clip-)/.test(url)), []);

    await old.bringToFront();
    await press(old, "Hint");
    await see(old, /^Hint: /);
    await eventually(async () => {
      assert.equal((await (await visit.client()).get("/api/load?game=gomoku")).inputCount, 1);
    });
  },
  INSTALLED,
);
