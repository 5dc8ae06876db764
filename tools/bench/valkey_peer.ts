// What the boards are measured against: Deno in front of Valkey's sorted set, with one script for
// a page. It gives the arcade's JSON, but has no limits, checks no finish, and keeps nothing on disk.

import { readSettings } from "@/server/settings.ts";
import { Valkey } from "./valkey.ts";

/** Members are "sort key, player", so that the set's own order is the board's. */
const PAGE = `
  local first = 0
  if ARGV[1] ~= "" then
    first = redis.call("zrank", "board", redis.call("hget", "members", ARGV[1])) - 5
  end
  local total = redis.call("zcard", "board")
  first = math.max(0, math.min(first, total - 10))
  local members, ids = redis.call("zrange", "board", first, first + 9), {}
  for at, member in ipairs(members) do ids[at] = string.sub(member, 42) end
  local above = redis.call("zlexcount", "board", "-", "(" .. string.sub(members[1], 1, 8))
  return table.concat({ total, first, above, table.concat(members, "\\n"),
    table.concat(redis.call("hmget", "names", unpack(ids)), "\\n") }, "\\n")`;

const FINISH = `
  redis.call("zadd", "board", 0, ARGV[1] .. " " .. ARGV[2])
  redis.call("hset", "members", ARGV[2], ARGV[1] .. " " .. ARGV[2])
  return redis.call("hset", "names", ARGV[2], ARGV[3])`;

const { host, port } = readSettings(Deno.env.get);
const valkey = await Valkey.connect(Deno.env.get("VALKEY_SOCKET") ?? "");
const pageScript = await valkey.send("script", "load", PAGE);
const finishScript = await valkey.send("script", "load", FINISH);

Deno.serve({
  hostname: host,
  port,
  onListen: (address) => console.log(`http://${address.hostname}:${address.port}`),
}, (request) => request.method === "POST" ? finish(request) : page(new URL(request.url)));

async function finish(request: Request): Promise<Response> {
  const { sortKey, playerId, name } = await request.json();
  return new Response(await valkey.send("evalsha", finishScript, "0", sortKey, playerId, name));
}

async function page({ origin, searchParams }: URL): Promise<Response> {
  const answer = await valkey.send("evalsha", pageScript, "0", searchParams.get("around") ?? "");
  const [total, first, above, ...lines] = answer.split("\n");
  const count = lines.length / 2;
  let rank = Number(above) + 1;
  const entries = lines.slice(0, count).map((member, at) => {
    const [score, run] = [member.slice(0, 8), member.slice(20, 40)];
    if (at > 0 && !lines[at - 1].startsWith(score)) rank = Number(first) + at + 1;
    return {
      rank,
      player: { id: member.slice(41), name: lines[count + at] },
      score: 2 ** 31 - 1 - parseInt(score, 16),
      run,
      replayUrl: `/replay/${run}`,
      finishedAt: new Date(parseInt(member.slice(8, 20), 16)).toISOString(),
      url: `${origin}/run/${run}`,
    };
  });
  const next = Number(first) + count < Number(total) ? lines[count - 1].slice(0, 40) : null;
  return Response.json({ total: Number(total), entries, next });
}
