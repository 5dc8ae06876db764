import assert from "node:assert/strict";
import { IllegalMove } from "@/core/mode.ts";
import { forecast } from "@/game/tactics/rules/combat.ts";
import { END_PHASE } from "@/game/tactics/rules/orders.ts";
import { destinations } from "@/game/tactics/rules/paths.ts";
import { MARCH_ON, STOP, TACTICS_MODES, type TacticsState } from "@/game/tactics/rules/rules.ts";
import { drawUp, type Foe } from "@/game/tactics/rules/scenario.ts";
import type { Role } from "@/game/tactics/rules/units.ts";
import { numberedSeed } from "../support/bot_runs.ts";

const { campaign } = TACTICS_MODES;

const FOES: Record<string, Foe> = {
  s: ["soldier", 1, "troop"],
  g: ["soldier", 1, "guard"],
  v: ["soldier", 1, "veteran"],
  k: ["knight", 1, "guard"],
  r: ["rider", 1, "guard"],
};

/** A first battle on `map`, whose digits are these roles at level 1. */
function battle(map: string, ...roles: Role[]): TacticsState {
  const party = roles.map((role) => ({ role, level: 1, experience: 0 }));
  return { ...campaign.start(numberedSeed(1), {}), ...drawUp({ map, foes: FOES }, party) };
}

/** What a move leads to, a line for each event. */
function play(state: TacticsState, move: readonly number[]): string[] {
  return campaign.step(state, move).map((event) => {
    switch (event.type) {
      case "walked":
        return `${event.unit} walks ${event.path.map(({ x, y }) => `${x},${y}`).join(" ")}`;
      case "struck":
        return `${event.by} hits ${event.unit} for ${event.damage}`;
      case "mended":
        return `${event.by} mends ${event.unit} by ${event.amount}`;
      case "learned":
        return `${event.unit} learns ${event.experience}`;
      case "fell":
        return `${event.unit} falls`;
      default:
        return "side" in event ? `${event.side} phase` : event.type;
    }
  });
}

const enemyTurn = (state: TacticsState) => play(state, END_PHASE).slice(1, -1);
const reach = (state: TacticsState) =>
  destinations(state, state.units[0]).map(({ x, y }) => `${x},${y}`).join(" ");

Deno.test("the phases alternate, and the player's ends by itself once all have acted", () => {
  const state = battle(".1 .2 # .g", "soldier", "soldier");
  assert.deepEqual(play(state, [1, 0, 0, 0]), []);
  assert.throws(() => play(state, [1, 0, 0, 0]), /no unit 0 that has yet to act/);
  assert.deepEqual(play(state, [1, 1, 1, 0]), ["enemy phase", "player phase"]);
  assert.deepEqual([state.turn, play(state, [1, 0, 0, 0])], [2, []]);
});

Deno.test("a unit walks tile by tile, round a wall", () => {
  const state = battle(
    `.1 # . # .g
                        .  . . # .2`,
    "soldier",
    "soldier",
  );
  assert.deepEqual(play(state, [1, 0, 2, 0]), ["0 walks 0,1 1,1 2,1 2,0"]);
});

Deno.test("friends can be passed and foes cannot; an occupied tile is no destination", () => {
  const state = battle(".1 .2 . .g .", "rider", "soldier");
  assert.equal(reach(state), "0,0 2,0");
  for (const x of [1, 3, 4]) assert.throws(() => play(state, [1, 0, x, 0]), /cannot move/);
});

Deno.test("terrain costs movement, and horses and armour cannot wade", () => {
  assert.equal(reach(battle(".1 * @ . .", "soldier")), "0,0 1,0 2,0 3,0");
  assert.equal(reach(battle(".1 ^ *", "soldier")), "0,0 1,0");
  assert.equal(reach(battle(".1 * * .", "rider")), "0,0 1,0 2,0");
  const waders = (["soldier", "knight", "rider"] as const).map((role) =>
    reach(battle(".1 ~ .", role))
  );
  assert.deepEqual(waders, ["0,0 1,0", "0,0", "0,0"]);
});

Deno.test("a survivor strikes back, and cover softens a blow, exactly as forecast", () => {
  const state = battle(".1 * @g .2", "soldier", "soldier");
  const [attacker, , guard] = state.units;
  const expected = { kind: "attack", damage: 4, kills: false, counter: 6, dies: false };
  assert.deepEqual(forecast(state, attacker, { x: 1, y: 0 }, guard), expected);
  assert.deepEqual(play(state, [1, 0, 1, 0, 2]), [
    "0 walks 1,0",
    "0 hits 2 for 4",
    "2 hits 0 for 6",
  ]);
  assert.deepEqual([attacker.health, guard.health], [14, 16]);
});

Deno.test("attacks check range: an archer shoots unanswered, but not at a neighbour", () => {
  const state = battle(".1 . . . .g .2", "archer", "soldier");
  for (const x of [0, 3]) assert.throws(() => play(state, [1, 0, x, 0, 2]), IllegalMove);
  assert.deepEqual(play(state, [1, 0, 1, 0, 2]), ["0 walks 1,0", "0 hits 2 for 6"]);
});

Deno.test("fire ignores armour, spears hurt riders, and every blow does at least 1", () => {
  const opening = (map: string, role: Role) =>
    play(battle(`${map} # .2`, role, "soldier"), [1, 0, 0, 0, 2])[0];
  assert.equal(opening(".1 .k", "mage"), "0 hits 2 for 7");
  assert.equal(opening(".1 .r", "soldier"), "0 hits 2 for 11");
  assert.equal(opening(".1 @k", "healer"), "0 hits 2 for 1");
});

Deno.test("a healer mends only the hurt, and no further than full", () => {
  const state = battle(".1 . .2 # .g", "healer", "soldier");
  assert.throws(() => play(state, [1, 0, 0, 0, 1]), /no target/);
  state.units[1].health = 15;
  assert.deepEqual(play(state, [1, 0, 0, 0, 1]), ["0 mends 1 by 5", "0 learns 12"]);
});

Deno.test("a kill removes the victim and gives its experience; no enemies left is victory", () => {
  const state = battle(".1 .g", "soldier");
  Object.assign(state.units[0], { experience: 90 });
  state.units[1].health = 7;
  assert.deepEqual(play(state, [1, 0, 0, 0, 1]), [
    "0 hits 1 for 7",
    "1 falls",
    "0 learns 35",
    "battleWon",
  ]);
  assert.partialDeepStrictEqual(state.units, [{ level: 2, experience: 25, health: 22 }]);
  assert.equal(campaign.score(state), 500 + 25 * 29);
});

Deno.test("levels carry to the next battle, and the fallen return, at a cost in score", () => {
  const state = battle(".1 .g .2", "soldier", "knight");
  Object.assign(state.units[0], { health: 1, level: 3, experience: 40 });
  state.units[2].health = 10;
  play(state, [1, 0, 0, 0, 2]);
  play(state, [1, 1, 2, 0, 2]);
  assert.equal(campaign.score(state), 500 + 25 * 29 - 100);
  play(state, MARCH_ON);
  assert.partialDeepStrictEqual([state.battle, state.units[0]], [2, {
    level: 3,
    experience: 40,
    health: 24,
  }]);
});

Deno.test("no units left is defeat: retry at a cost, or stop", () => {
  const state = { ...battle(".1 .s", "healer"), earned: 1000 };
  state.units[0].health = 1;
  assert.deepEqual(play(state, END_PHASE), [
    "enemy phase",
    "1 hits 0 for 8",
    "0 falls",
    "battleLost",
  ]);
  assert.throws(() => play(state, END_PHASE), IllegalMove);
  const retried = structuredClone(state);
  play(retried, MARCH_ON);
  assert.deepEqual([retried.battle, retried.phase, campaign.score(retried)], [1, "player", 700]);
  play(state, STOP);
  assert.deepEqual([campaign.outcome(state), campaign.score(state)], ["lost", 1000]);
});

Deno.test("a battle not won in 30 turns is lost", () => {
  const state = battle(".1 # .s", "soldier");
  for (let turn = 1; turn < 30; turn++) play(state, END_PHASE);
  assert.equal(play(state, END_PHASE).at(-1), "battleLost");
});

Deno.test("enemies act in order: one next to a unit attacks, another closes in and attacks if it can", () => {
  const state = battle(".s .1 . . .s . . . . .s", "knight");
  assert.deepEqual(enemyTurn(state), [
    "1 hits 0 for 4",
    "0 hits 1 for 7",
    "2 walks 3,0 2,0",
    "2 hits 0 for 4",
    "0 hits 2 for 7",
    "3 walks 8,0 7,0 6,0 5,0",
  ]);
});

Deno.test("the nearest unit, and the closest tile, go by path cost and not a straight line", () => {
  const state = battle(
    `.1 # .s . . . . . .2
                        .  # .  # # # # # #
                        .  # .  # # # # # #
                        .  . .  # # # # # #`,
    "soldier",
    "soldier",
  );
  assert.deepEqual(enemyTurn(state), ["2 walks 3,0 4,0 5,0 6,0"]);
  state.units.splice(1, 1);
  Object.assign(state.units[1], { x: 2, y: 0 });
  assert.deepEqual(enemyTurn(state), ["2 walks 2,1 2,2 2,3 1,3"]);
});

Deno.test("an enemy that is walled in, or cut off from every unit, waits", () => {
  assert.deepEqual(enemyTurn(battle(".1 . # .s # .v . .", "soldier")), []);
});

Deno.test("a guard holds until a unit comes in reach, and then keeps fighting", () => {
  const state = battle(".1 . . . . . .g", "knight");
  assert.deepEqual(enemyTurn(state), []);
  assert.deepEqual(play(state, [1, 0, 1, 0]).slice(2, 4), [
    "1 walks 5,0 4,0 3,0 2,0",
    "1 hits 0 for 4",
  ]);
  assert.equal(state.units[1].behaviour, "veteran");
});

Deno.test("a veteran passes up its neighbour for a kill, or for a weaker target", () => {
  const state = battle(".1 .v . .2", "knight", "healer");
  assert.deepEqual(enemyTurn(state).slice(0, 2), ["2 walks 2,0", "2 hits 1 for 8"]);
  state.units[0].health = 4;
  state.units[1].health = 9;
  assert.deepEqual(enemyTurn(state), ["2 walks 1,0", "2 hits 0 for 4", "0 falls"]);
});

Deno.test("a veteran attacks from cover", () => {
  const state = battle(
    `.1 .v
                        *  .`,
    "archer",
  );
  assert.deepEqual(enemyTurn(state), ["1 walks 1,1 0,1", "1 hits 0 for 8"]);
});
