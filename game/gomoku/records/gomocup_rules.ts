import type { Rule } from "../rules/board.ts";

/** As the Gomocup protocol has them, and its managers' records. */
export const RULE_NUMBERS: Record<Rule, number> = { freestyle: 0, standard: 1, renju: 4, caro: 9 };

export function ruleNumbered(number: number): Rule | undefined {
  return (Object.keys(RULE_NUMBERS) as Rule[]).find((rule) => RULE_NUMBERS[rule] === number);
}
