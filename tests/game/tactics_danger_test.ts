import assert from "node:assert/strict";
import { randomItem, seedRandom } from "@/core/random.ts";
import { tactician } from "@/game/tactics/bot.ts";
import { act, type Plan } from "@/game/tactics/rules/actions.ts";
import { targetsFrom } from "@/game/tactics/rules/combat.ts";
import { dangerZone, enemyReach } from "@/game/tactics/rules/danger.ts";
import { enemyPhase } from "@/game/tactics/rules/enemy.ts";
import { destinations } from "@/game/tactics/rules/paths.ts";
import { TACTICS_MODES, type TacticsState } from "@/game/tactics/rules/rules.ts";
import { drawUp, type Foe } from "@/game/tactics/rules/scenario.ts";
import { sameTile, type Tile } from "@/game/tactics/rules/terrain.ts";
import { type Field, type Unit, unitsOf } from "@/game/tactics/rules/units.ts";
import { Choice } from "@/game/tactics/ui/choice.ts";
import { createUi } from "@/game/tactics/ui/main.entry.tsx";
import { numberedSeed } from "../support/bot_runs.ts";

const FOES: Record<string, Foe> = { s: ["soldier", 1, "veteran"], a: ["archer", 1, "veteran"] };
const SOLDIER = { role: "soldier", level: 1, experience: 0 } as const;

const corridor = (map: string) => drawUp({ map, foes: FOES }, [SOLDIER, SOLDIER]);
const columns = (tiles: Tile[] = []) => tiles.map(({ x }) => x).sort().join("");

/** Each blow of the enemy's phase that follows `plan`: who struck, and on which tile. */
function blowsAfter(before: Field, { id }: Unit, { to, target }: Plan) {
  const field = structuredClone(before);
  const units = new Map(field.units.map((unit) => [unit.id, unit]));
  act(field, units.get(id) as Unit, { to, target: target && units.get(target.id) });
  return enemyPhase(field).flatMap((event) => {
    if (event.type !== "struck") return [];
    const victim = units.get(event.unit) as Unit;
    return victim.side === "player" ? [{ by: event.by, tile: victim }] : [];
  });
}

Deno.test("a unit shields the tiles behind it only while it stands in the way", () => {
  const field = corridor(".s .1 . . . . . .2");
  const [unit] = unitsOf(field, "player");
  const zone = (choice: Choice) => columns(dangerZone(choice.fieldAfter()));
  assert.equal(columns(dangerZone(field)), "1");
  assert.equal(zone(new Choice(field, unit)), "012345");
  assert.equal(zone(new Choice(field, unit, { x: 3, y: 0 })), "0123");
});

Deno.test("a unit that may fall shields nothing from those who act later", () => {
  const field = corridor(".a .s .1 . . . . . .2");
  assert.equal(columns(dangerZone(field)), "0123");
  unitsOf(field, "player")[0].health = 1;
  assert.equal(columns(dangerZone(field)), "0123456");
});

Deno.test("an enemy that the forecast kills is no danger", () => {
  const field = corridor(".s . .1 .2");
  const [[unit], [enemy]] = [unitsOf(field, "player"), unitsOf(field, "enemy")];
  enemy.health = 1;
  const choice = new Choice(field, unit);
  assert.deepEqual(dangerZone(choice.fieldAfter(choice.planAt(enemy))), []);
  assert.equal(enemy.health, 1);
});

Deno.test("an enemy shows its own reach when picked, or when pointed at after a move", () => {
  const field = corridor(".s .1 . . .2 . . . .s");
  const [[unit], [left, right]] = [unitsOf(field, "player"), unitsOf(field, "enemy")];
  assert.equal(columns(new Choice(field, left).marks().strike), "1");
  assert.equal(columns(new Choice(field, right).marks().strike), "45678");
  assert.equal(columns(new Choice(field, unit, { x: 3, y: 0 }).marks(left).strike), "0123");
});

Deno.test("no blow of a real enemy phase lands outside the reach shown at any step of an order", () => {
  let blows = 0;
  for (const [id, seed] of [["campaign", 1], ["daily", 1], ["daily", 2], ["daily", 3]] as const) {
    const mode = TACTICS_MODES[id];
    const [state, bot] = [mode.start(numberedSeed(seed), {}), tactician()];
    const random = seedRandom(numberedSeed(seed));
    for (; !state.outcome; mode.step(state, bot(state))) {
      if (state.phase !== "player") continue;
      const unit = randomItem(random, unitsOf(state, "player").filter(({ acted }) => !acted));
      const to = randomItem(random, destinations(state, unit));
      const plan = { to, target: randomItem(random, [undefined, ...targetsFrom(state, unit, to)]) };
      const moved = new Choice(state, unit, to);
      const shown = (plan.target
        ? [moved.fieldAfter(plan)]
        : [new Choice(state, unit).fieldAfter(), moved.fieldAfter()]).map(enemyReach);
      for (const { by, tile } of blowsAfter(state, unit, plan)) {
        blows += 1;
        for (const reach of shown) {
          assert.ok(
            reach.get(by)?.some((at) =>
              sameTile(at, tile)
            ),
            JSON.stringify([state, plan]),
          );
        }
      }
    }
  }
  assert.ok(blows > 500, `only ${blows} blows`);
});

Deno.test("the least that a win scores, and what Stop adds, are told", () => {
  const { mode, help, interlude } = createUi("campaign");
  const told = (end: Partial<TacticsState>) => {
    const state = mode.start(numberedSeed(1), {});
    return interlude?.({ ...state, fallen: state.units.slice(0, 5), ...end })?.text ?? "";
  };
  assert.match(told({ phase: "won", turn: 30 }), /never scores under 100/);
  assert.doesNotMatch(told({ phase: "won", turn: 2 }), /never/);
  assert.match(told({ phase: "lost", kills: 2 }), /25 for each kill in this battle: \+50/);
  assert.match(help.map(({ text }) => text).join(" "), /never under 100.* 25 a kill/);
});
