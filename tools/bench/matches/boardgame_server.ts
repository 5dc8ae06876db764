// What matches are measured against: boardgame.io's own server, which keeps its matches in memory.
// Its game does less than ours. It refuses a point that is taken, and looks for no row of five.
import { createRequire } from "node:module";
import { readSettings } from "@/server/settings.ts";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");

const stones = {
  name: "stones",
  disableUndo: true,
  setup: () => ({ points: [] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place({ G }: { G: { points: number[] } }, x: number, y: number): string | void {
      if (G.points.includes(y * 15 + x)) return "INVALID_MOVE";
      G.points.push(y * 15 + x);
    },
  },
};

const { host, port } = readSettings(Deno.env.get);
// It hands `port` to Node's `listen`, and has no other way to be given a host.
const { appServer } = await Server({ games: [stones], origins: [] }).run({ port: { host, port } });
console.log(`http://${host}:${appServer.address().port}`);
