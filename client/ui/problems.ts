import type { Problem } from "@/schemas/common.ts";

/** Why a change to the player failed, in a player's words rather than the API's. */
export function describeFailure({ code, message }: {
  code: Problem["code"] | "unreachable";
  message: string;
}): string {
  if (code === "unauthorized" || code === "not_found") {
    return "This browser is no longer signed in as that player.";
  }
  return message.replace(/^"name"/, "A name");
}
