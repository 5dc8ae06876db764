import assert from "node:assert/strict";
import * as fc from "fast-check";
import { seedRandom } from "@/core/random.ts";
import { charger, tactician } from "@/game/tactics/bot.ts";
import { CAMPAIGN, COMPANY } from "@/game/tactics/rules/campaign.ts";
import { targetsFrom } from "@/game/tactics/rules/combat.ts";
import { END_PHASE, order } from "@/game/tactics/rules/orders.ts";
import { destinations, Routes } from "@/game/tactics/rules/paths.ts";
import { TACTICS_MODES } from "@/game/tactics/rules/rules.ts";
import { drawUp, scatter } from "@/game/tactics/rules/scenario.ts";
import { terrainAt } from "@/game/tactics/rules/terrain.ts";
import { type Field, ROLES, unitsOf } from "@/game/tactics/rules/units.ts";
import { numberedSeed, playRun } from "../support/bot_runs.ts";

const { campaign, daily } = TACTICS_MODES;

function deployed(battle: number, seed: number): Field {
  const field = drawUp(CAMPAIGN[battle], COMPANY);
  scatter(field, seedRandom(numberedSeed(seed)));
  return field;
}

Deno.test("from any reachable state the enemy's phase ends, with nobody on a wall or on another", async () => {
  const choices = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), {
    minLength: 20,
    maxLength: 80,
  });
  const property = fc.property(
    fc.nat(),
    fc.nat(CAMPAIGN.length),
    choices,
    (seed, battle, picks) => {
      const state = {
        ...daily.start(numberedSeed(seed), {}),
        ...CAMPAIGN[battle] && deployed(battle, seed),
      };
      const pick = <Item>(items: Item[], choice: number) => items[choice % items.length];
      for (const [who, where, whom] of picks) {
        if (state.phase !== "player") break;
        const unit = pick(
          [...unitsOf(state, "player").filter(({ acted }) => !acted), undefined],
          who,
        );
        const to = unit && pick(destinations(state, unit), where);
        const target = unit && to && pick(targetsFrom(state, unit, to), whom);
        const { turn } = state;
        daily.step(state, unit && to ? order(unit, { to, target }) : END_PHASE);

        assert.ok(unit || state.turn > turn || state.phase !== "player");
        assert.equal(new Set(state.units.map(({ x, y }) => `${x},${y}`)).size, state.units.length);
        for (const standing of state.units) {
          assert.ok(
            terrainAt(state.ground, standing).cost[ROLES[standing.role].gait] &&
              standing.health > 0,
          );
        }
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 150 });
});

Deno.test("the seed varies each battle's deployment, at equal strength", () => {
  for (const battle of CAMPAIGN.keys()) {
    const [one, other] = [deployed(battle, 1), deployed(battle, 2)];
    const strength = ({ units }: Field) =>
      units.map(({ role, level, behaviour }) => [role, level, behaviour]);
    assert.deepEqual(strength(one), strength(other));
    assert.notDeepEqual(one.units, other.units);
    assert.equal(new Set(one.ground.map((row) => row.length)).size, 1);
  }
});

Deno.test("a competent bot wins the campaign, and one that only charges does not", () => {
  for (let seed = 0; seed < 6; seed++) {
    assert.equal(playRun(campaign, numberedSeed(seed), tactician(3)).outcome, "won");
    assert.equal(playRun(campaign, numberedSeed(seed), charger()).outcome, "lost");
  }
});

Deno.test("on 200 daily maps, the ground is the same from either side and anyone can reach anyone", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { ground, units } = daily.start(numberedSeed(seed), {});
    assert.equal(ground.join(""), [...ground.join("")].reverse().join(""));
    for (const unit of units.filter(({ side }) => side === "player")) {
      const routes = Routes.from({ ground, units: [] }, unit, Infinity);
      const cutOff = units.filter((other) => routes.costOf(other) === Infinity);
      assert.deepEqual(cutOff, [], `seed ${seed}`);
    }
  }
});
