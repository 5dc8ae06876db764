/** The entry for a stage, which counts from 1 and on past the last as the stages loop. */
export function forStage<Entry>(entries: readonly Entry[], stage: number): Entry {
  return entries[(stage - 1) % entries.length];
}
