import assert from "node:assert/strict";
import type { Bot } from "@/core/bot.ts";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import { classic, type ClassicState } from "@/game/aircraft/rules/classic.ts";
import { AIRCRAFT, MONSTER } from "@/game/aircraft/rules/classic_tuning.ts";
import type { Point } from "@/game/aircraft/rules/field.ts";
import type { Visit } from "../support/browser.ts";
import { GameTab } from "./game_tab.ts";

export type AircraftTab = GameTab<ClassicState>;

export function openAircraft(visit: Visit): Promise<AircraftTab> {
  return GameTab.open(visit, "aircraft");
}

export async function startAircraft(visit: Visit): Promise<AircraftTab> {
  const tab = await openAircraft(visit);
  await begin(tab);
  return tab;
}

/** Leaves the title screen, whose canvas is smaller, and draws the field at its full size. */
export async function begin(tab: GameTab): Promise<void> {
  await tab.proceed();
  await tab.assertSharp(await tab.page.evaluate(() => devicePixelRatio));
}

/** Opens a save that `bot` has played until one more tick, hands off, makes `next` true. */
export async function openJustBefore(
  visit: Visit,
  next: (state: ClassicState) => boolean,
  bot: Bot<ClassicState> = hunter(),
): Promise<AircraftTab> {
  const client = visit.site.client();
  const { result } = await client.play(await client.start(), bot, ({ state }) => {
    const ahead = structuredClone(state);
    classic.step(ahead, [shipY(state), 0]);
    return next(ahead);
  });
  assert.equal(result, undefined, "The bot's run ended too soon.");
  await visit.signIn(client);
  return openAircraft(visit);
}

export function openBeforeVictory(visit: Visit): Promise<AircraftTab> {
  return openJustBefore(visit, ({ outcome }) => outcome === "won");
}

export function openBeforeDefeat(visit: Visit): Promise<AircraftTab> {
  const rammer: Bot<ClassicState> = ({ monsters: [first] }) => [
    first ? first.y + MONSTER.width / 2 : AIRCRAFT.startY,
    0,
  ];
  return openJustBefore(visit, ({ outcome }) => outcome === "lost", rammer);
}

export function shipY({ aircraft }: ClassicState): number {
  return aircraft.y + AIRCRAFT.height / 2;
}

/** Where the last frame drew a point of the field, in the page's CSS pixels. */
export function drawnAt({ page }: GameTab, x: number, y: number): Promise<Point> {
  return page.locator(".field > canvas").evaluate((canvas: HTMLCanvasElement, point) => {
    const { x, y } = DOMPoint.fromPoint(point).matrixTransform(
      canvas.getContext("2d")?.getTransform(),
    );
    const box = canvas.getBoundingClientRect();
    return { x: box.x + x / devicePixelRatio, y: box.y + y / devicePixelRatio };
  }, { x, y });
}
