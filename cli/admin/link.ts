import { LINK_MINUTES } from "@/schemas/admin.ts";
import { RenameRequest } from "@/schemas/players.ts";
import { operator } from "@/server/admin/log.ts";
import { createLink } from "@/server/admin/sessions.ts";
import type { Arcade } from "@/server/arcade.ts";
import { validate } from "@/server/validate.ts";
import { hostAndPort, isEveryInterface } from "../serve/address.ts";

/** The link is alone on the first line. */
export async function link(arcade: Arcade, ...flags: string[]): Promise<string> {
  const valueOf = (flag: string): string | undefined =>
    flags.findLast((given) => given.startsWith(flag))?.slice(flag.length);
  const { host, port } = arcade.settings;
  const at = valueOf("--at=") ??
    `http://${hostAndPort(isEveryInterface(host) ? "127.0.0.1" : host, port)}`;
  if (!/^https?:\/\//i.test(at) || !URL.canParse(at)) {
    throw new Error(`--at must be an address such as https://arcade.example, not "${at}".`);
  }
  const given = valueOf("--for=");
  const { name } = given === undefined ? operator() : validate(RenameRequest, { name: given });
  const url = new URL(await createLink(arcade, operator(), name), at);
  return `${url}\nIt works once, within ${LINK_MINUTES} minutes. After that it shows "Not Found".`;
}
