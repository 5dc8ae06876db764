import { recall, remember } from "@/client/preferences.ts";

const NAME = "aircraft-furthest-stage";

/** The furthest stage that this browser has played. Practice offers none beyond it. */
export function furthestStage(): number {
  return Number(recall(NAME)) || 1;
}

export function reachStage(stage: number): void {
  if (stage > furthestStage()) remember(NAME, `${stage}`);
}
