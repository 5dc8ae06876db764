import { OPERATIONS } from "@/schemas/operations.ts";
import { Refusal } from "../refusal.ts";

/** All that a bot's token is good for, beside the public reads. A new operation is closed to it. */
const PLAYING = new Set([
  "readPlayer",
  "readProfile",
  "startRun",
  "saveRun",
  "finishRun",
  "loadSave",
  "readRun",
  "listSaves",
  "abandonRun",
  "readReplay",
  "createMatch",
  "pairMatch",
  "listMatches",
  "readMatch",
  "joinMatch",
  "moveInMatch",
  "actInMatch",
  "streamEvents",
]);

const ALLOWED = new RegExp(
  OPERATIONS.filter(({ id, access }) => access === "public" || PLAYING.has(id))
    .map(({ method, path }) => `^${method} ${path.replace(/{\w+}/g, "[^/]+")}$`).join("|"),
);

export function refuseUnlessPlaying({ method }: Request, { pathname }: URL): void {
  if (ALLOWED.test(`${method === "HEAD" ? "GET" : method} ${pathname}`)) return;
  throw new Refusal("forbidden", "A bot's token can only play. Its owner can do the rest.");
}
