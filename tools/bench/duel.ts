import type { Bot } from "@/core/bot.ts";
import { asMode, otherSeat, type Seat } from "@/core/versus.ts";
import { duelBot, STYLES, waiter } from "@/game/tactics/duel_bot.ts";
import { duel as rules, type DuelState } from "@/game/tactics/rules/duel.ts";
import { numberedSeed, playRun } from "@/tests/support/bot_runs.ts";
import { type Figure, NUMBER, percentile } from "./figure.ts";

/** The rules and the bots were tuned on seeds below this one. */
const FIRST_SEED = 10_000;
const MATCHES = { equal: 1000, unequal: 200 };

interface Series {
  /** The first bot's share of the wins, as a percentage. A draw is half a win. */
  share: number;
  turns: number[];
}

export async function* duel(): AsyncIterable<Figure> {
  const turns: number[] = [];
  for (const [style, weights] of Object.entries(STYLES)) {
    const bot = duelBot(weights);
    const series = play(bot, bot, MATCHES.equal, () => 0);
    const { share } = series;
    const margin = NUMBER.format(1.96 * Math.sqrt(share * (100 - share) / MATCHES.equal));
    const name = `First seat's wins of ${MATCHES.equal}, ${style} bots (±${margin})`;
    yield { name, value: share, unit: "%", goal: { atLeast: 45 } };
    yield { name, value: share, unit: "%", goal: { atMost: 55 } };
    turns.push(...series.turns);
  }
  for (const percent of [50, 95]) {
    const name = `Length between equal bots, p${percent}`;
    yield { name, value: percentile(turns, percent), unit: "turns", goal: { atMost: 12 } };
  }

  const [careful, hasty] = [duelBot(STYLES.careful), duelBot(STYLES.hasty)];
  const wins = (name: string, bot: Bot<DuelState>, rival: Bot<DuelState>) => ({
    name: `${name}, wins of ${MATCHES.unequal}`,
    value: play(bot, rival, MATCHES.unequal, (match) => match % 2 === 0 ? 0 : 1).share,
    unit: "%",
  });
  yield { ...wins("Waiting against the hasty bot", waiter, hasty), goal: { atMost: 0 } };
  yield { ...wins("The careful bot against the hasty", careful, hasty), goal: { atLeast: 70 } };
}

function play(
  bot: Bot<DuelState>,
  rival: Bot<DuelState>,
  matches: number,
  seatIn: (match: number) => Seat,
): Series {
  const series: Series = { share: 0, turns: [] };
  for (let match = 0; match < matches; match++) {
    const seat = seatIn(match);
    const both: Bot<DuelState> = (state) => (state.toMove === seat ? bot : rival)(state);
    const { state } = playRun(asMode(rules), numberedSeed(FIRST_SEED + match), both).progress;
    const winner = state.result?.winner;
    series.share += (winner === seat ? 100 : winner === otherSeat(seat) ? 0 : 50) / matches;
    series.turns.push(state.turn);
  }
  return series;
}
