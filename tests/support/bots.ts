import type { Client } from "./client.ts";
import type { Named } from "./invitations.ts";

export async function botOf(owner: Client, name = "Robo"): Promise<Named> {
  const { player: { id }, token } = await owner.ok("POST", "/api/bots", { name });
  return Object.assign(owner.site.client(), { id, token });
}
