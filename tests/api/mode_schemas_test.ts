// What the API says of each mode is true of its real inputs and states.

import assert from "node:assert/strict";
import { Ajv2020 } from "ajv/dist/2020.js";
import * as v from "valibot";
import { IllegalMove, type Input, type Mode } from "@/core/mode.ts";
import { applyInputs, type Progress, startRun, stepThrough } from "@/core/run.ts";
import { apiReference, gameListJson } from "@/server/api_reference.ts";
import { decodeLog, readGolden } from "../support/golden.ts";
import { TESTED_MODES } from "../support/players.ts";

/** Of each golden run. A shorter one has every state looked at. */
const STATES = 300;

const { components: { modes }, openApi } = apiReference();
const { components } = JSON.parse(JSON.stringify(openApi));
const { games } = JSON.parse(gameListJson());
const ajv = new Ajv2020({ strict: false, validateFormats: false });
ajv.addSchema({ components }, "document");

function validator(schema: object) {
  const validate = ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"document#/')));
  return (value: unknown) =>
    assert.ok(validate(value), `${ajv.errorsText(validate.errors)} in ${JSON.stringify(value)}`);
}

/** Its neighbours by one number, one more and one fewer. */
function variationsOf(input: Input): Input[] {
  const changed = input.flatMap((_, index) =>
    [-1, 0, 1, 2, 3, 4, 15, 19, 1000, 1200].map((value) => input.with(index, value))
  );
  return [...changed, [...input, 0], input.slice(0, -1), [], [-1], [0], [1], [2], [3], [4]];
}

function isPlayed(rules: Mode, progress: Progress, input: Input): boolean {
  try {
    stepThrough(rules, structuredClone(progress), [input]).next();
    return true;
  } catch (error) {
    if (error instanceof IllegalMove) return false;
    throw error;
  }
}

for (const { game, id, rules } of TESTED_MODES) {
  const name = `${game}/${id}`;
  const mode = modes.find((mode) =>
    `${mode.game.id}/${mode.isMatch ? "versus/" : ""}${mode.listing.id}` === name
  );
  assert.ok(mode, name);
  const runs = readGolden(game).filter((run) => run.mode === id);
  const fitsInput = validator(mode.schemas.input);

  Deno.test(`${name}: its golden runs fit the document, with no field left out of it`, () => {
    const [fitsOptions, fitsState] = [mode.schemas.options, mode.schemas.state].map(validator);
    const check = (live: unknown) => {
      const state = JSON.parse(JSON.stringify(live));
      fitsState(state);
      assert.deepEqual(v.parse(mode.listing.api.state, state), state);
    };
    assert.ok(runs.length > 0);
    for (const { seed, options, log, result } of runs) {
      const inputs = decodeLog(log);
      fitsOptions(options);
      inputs.forEach(fitsInput);
      const progress = startRun(rules, seed, options);
      check(progress.state);
      for (const _ of stepThrough(rules, progress, inputs)) {
        if ((result.steps - progress.steps) % Math.ceil(result.steps / STATES) === 0) {
          check(progress.state);
        }
      }
    }
  });

  Deno.test(`${name}: whatever its rules accept is an input by the document`, () => {
    for (const { seed, options, log } of runs) {
      const progress = startRun(rules, seed, options);
      for (const input of decodeLog(log).slice(0, 6)) {
        variationsOf(input).filter((other) => isPlayed(rules, progress, other)).forEach(fitsInput);
        applyInputs(rules, progress, [input]);
      }
    }
  });

  Deno.test(`${name}: its example in /api/games is real, and fits the schemas beside it`, () => {
    const { modes, versus = [] } = games.find(({ id }: { id: string }) => id === game);
    const { schemas, example } = [...modes, ...versus].find(({ id }) => id === mode.listing.id);
    const progress = startRun(rules, example.seed, example.options);
    applyInputs(rules, progress, example.inputs);
    assert.deepEqual(example.state, JSON.parse(JSON.stringify(progress.state)));
    assert.ok(example.inputs.length > 0);
    example.inputs.forEach(validator(schemas.input));
    validator(schemas.options)(example.options);
    validator(schemas.state)(example.state);
    assert.throws(() => validator(schemas.state)({}));
  });
}
