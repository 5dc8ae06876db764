// What the boards are measured against. `/bare` returns the bytes last PUT there, and `/count`
// ranks a player the plain way, by counting along the board's own index.
import { DatabaseSync } from "node:sqlite";
import { readSettings } from "@/server/settings.ts";

const { databaseUrl, host, port } = readSettings(Deno.env.get);
const database = new DatabaseSync(databaseUrl, { readOnly: true });
const countAbove = database.prepare(`
  select count(*) + 1 as rank from entries where board = :board
  and sortKey < (select sortKey from entries where board = :board and playerId = :player)
`);

const headers = { "content-type": "application/json" };
let bytes = new Uint8Array();

Deno.serve({
  hostname: host,
  port,
  onListen: (address) => console.log(`http://${address.hostname}:${address.port}`),
}, (request) => {
  if (request.method === "PUT") return remember(request);
  if (request.url.endsWith("/bare")) return new Response(bytes, { headers });
  return Response.json(countAbove.get(Object.fromEntries(new URL(request.url).searchParams)));
});

async function remember(request: Request): Promise<Response> {
  bytes = await request.bytes();
  return new Response();
}
