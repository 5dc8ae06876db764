// Fits the network of engine/evaluation.ts to each position's chance of winning.
import { type Random, randomInt } from "@/core/random.ts";
import { UNITS, VALUE_SCALE } from "@/game/gomoku/engine/evaluation.ts";
import { SCORE_PER_LOGIT } from "@/game/gomoku/engine/scores.ts";
import { descend, TermWeights, Weights } from "./descent.ts";
import type { Game } from "./games.ts";
import { countRows, lessonsOf } from "./samples.ts";

const EPOCHS = 8;

export interface ValueWeights {
  values: number[];
  biases: number[];
  outputs: number[];
  tempo: number;
}

export function trainValue(games: Game[], random: Random): ValueWeights {
  const samples = games.flatMap((game) =>
    Array.from(lessonsOf(game), ({ chance }) => ({ chance, rows: countRows() }))
  );
  const within = (reach: number) => (): number => reach * randomInt(random, -1000, 1000) / 1000;
  const values = new TermWeights(UNITS, 0.002, within(0.005));
  const biases = new Weights(UNITS, 0.008);
  // Half the units start as reasons to hope, and half as reasons to fear.
  let unit = 0;
  const outputs = new Weights(UNITS, 0.003, () => unit++ % 2 ? -0.2 : 0.2);
  const tempo = new Weights(1, 0.003);
  const units = new Float64Array(UNITS);

  const loss = descend(
    samples,
    EPOCHS,
    random,
    [values, biases, outputs, tempo],
    ({ chance, rows }) => {
      units.set(biases.values);
      for (let index = 0; index < rows.length; index += 2) {
        const first = rows[index] * UNITS, count = rows[index + 1];
        for (let unit = 0; unit < UNITS; unit++) units[unit] += count * values.rows[first + unit];
      }
      let logit = tempo.values[0];
      for (let unit = 0; unit < UNITS; unit++) {
        if (unit === 0 || units[unit] > 0) logit += outputs.values[unit] * units[unit];
      }
      const error = 1 / (1 + Math.exp(-logit)) - chance;
      tempo.gradient[0] += error;
      // From here on `units` holds each one's gradient.
      for (let unit = 0; unit < UNITS; unit++) {
        const counts = unit === 0 || units[unit] > 0;
        if (counts) outputs.gradient[unit] += error * units[unit];
        biases.gradient[unit] += units[unit] = counts ? error * outputs.values[unit] : 0;
      }
      for (let index = 0; index < rows.length; index += 2) {
        const first = rows[index] * UNITS, count = rows[index + 1];
        for (let unit = 0; unit < UNITS; unit++) {
          values.rowGradient[first + unit] += count *
            units[unit];
        }
      }
      return error ** 2;
    },
  );
  console.log(`Value: ${samples.length} positions, squared error ${loss.toFixed(5)}`);
  return {
    values: values.rounded(VALUE_SCALE),
    biases: biases.rounded(VALUE_SCALE),
    outputs: outputs.rounded(VALUE_SCALE),
    tempo: tempo.rounded(SCORE_PER_LOGIT)[0],
  };
}
