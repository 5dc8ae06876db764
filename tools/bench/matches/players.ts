// The players that load each server. They speak its protocol with no client library, since they
// share the machine with it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { type Seat, SEATS } from "@/core/versus.ts";
import type { TestArcade } from "@/tests/support/arcade.ts";
import { nthPoint, TestMatch } from "@/tests/support/matches.ts";

/** One seat's connection to a server. */
export interface Connection extends Disposable {
  sendMove(from: number): void;
  /** Called with the log's length whenever the server tells of the match. */
  onUpdate?: (inputCount: number) => void;
  onRefusal?: (error: Error) => void;
}

export type Pair = Connection[];

let players = 0;

/** Each player has an address, and so its allowances, to itself. Linux loops all of 127/8 back. */
function nextLoopbackAddress(): string {
  players += 1;
  return `127.1.${players >> 8}.${players & 255}`;
}

/** A new match, whose seats connect to these origins. */
export async function arcadePair(site: TestArcade, origins: string[]): Promise<Pair> {
  const { id, players } = await TestMatch.start(site, { clock: { seconds: 3600, increment: 1 } });
  return Promise.all(SEATS.map((seat) => arcadeConnection(origins[seat], id, players[seat].token)));
}

async function arcadeConnection(origin: string, id: string, token?: string): Promise<Connection> {
  const { hostname, port, host } = new URL(origin);
  const address = { host: hostname, port: Number(port), localAddress: nextLoopbackAddress() };
  const open = (): Socket => connect(address).setNoDelay().setEncoding("latin1");
  const headers = `HTTP/1.1\r\nhost: ${host}\r\nauthorization: Bearer ${token}\r\n`;
  const stream = open();
  stream.write(`GET /api/events?match=${id} ${headers}\r\n`);
  assert.match((await once(stream, "data"))[0], /^HTTP\/1.1 200/);

  let requests: Socket | undefined;
  const connection: Connection = {
    sendMove(from) {
      requests ??= open().on("data", (text: string) => {
        if (/^HTTP\/1.1 [45]/.test(text)) connection.onRefusal?.(new Error(text));
      });
      const body = JSON.stringify({ from, input: nthPoint(from) });
      requests.write(
        `POST /api/matches/${id}/moves ${headers}content-length: ${body.length}\r\n\r\n${body}`,
      );
    },
    [Symbol.dispose]: () => [stream, requests].forEach((socket) => socket?.destroy()),
  };
  let unfinished = "";
  stream.on("data", (text: string) => {
    const events = (unfinished + text).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) {
      const inputCount = event.match(/"inputCount":(\d+)/)?.[1];
      if (inputCount) connection.onUpdate?.(Number(inputCount));
    }
  });
  return connection;
}

export async function boardgamePair(origin: string): Promise<Pair> {
  const post = async (path: string, body: object) => {
    const init = { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    return (await fetch(`${origin}/games/stones/${path}`, { method: "POST", ...init })).json();
  };
  const { matchID } = await post("create", { numPlayers: 2 });
  const pair = [];
  for (const seat of SEATS) {
    const joined = await post(`${matchID}/join`, { playerID: `${seat}`, playerName: "Player" });
    pair.push(await boardgameConnection(origin, matchID, seat, joined.playerCredentials));
  }
  return pair;
}

/** In Socket.IO's packets: 0 opens, 2 and 3 are ping and pong, 40 joins, and 42 is an event. */
async function boardgameConnection(
  origin: string,
  matchID: string,
  seat: Seat,
  credentials: string,
): Promise<Connection> {
  const socket = new WebSocket(
    `${origin.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`,
  );
  const emit = (...event: unknown[]): void => socket.send(`42/stones,${JSON.stringify(event)}`);
  const playerID = `${seat}`;
  const connection: Connection = {
    sendMove(from) {
      const payload = { type: "place", args: nthPoint(from), playerID, credentials };
      emit("update", { type: "MAKE_MOVE", payload }, from, matchID, playerID);
    },
    [Symbol.dispose]: () => socket.close(),
  };
  const synced = Promise.withResolvers<void>();
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    if (data.startsWith('42/stones,["update"')) {
      connection.onUpdate?.(Number(data.match(/"_stateID":(\d+)/)?.[1]));
    } else if (data.startsWith('42/stones,["sync"')) synced.resolve();
    else if (data.startsWith("40")) emit("sync", matchID, playerID, credentials, 2);
    else if (data.startsWith("0")) socket.send("40/stones,");
    else if (data === "2") socket.send("3");
  };
  await synced.promise;
  return connection;
}

/** Each seat moves as soon as it hears of the other's move. Returns how long each took to arrive. */
export function playOut(pair: Pair, moves: number): Promise<number[]> {
  const { promise, resolve, reject } = Promise.withResolvers<number[]>();
  const delaysMs: number[] = [];
  let sentAt = 0;
  const send = (from: number): void => {
    sentAt = performance.now();
    pair[from % 2].sendMove(from);
  };
  pair.forEach((connection, seat) => {
    connection.onRefusal = reject;
    connection.onUpdate = (inputCount) => {
      if (inputCount % 2 !== seat || inputCount <= delaysMs.length) return;
      delaysMs.push(performance.now() - sentAt);
      if (inputCount < moves) send(inputCount);
      else resolve(delaysMs);
    };
  });
  send(0);
  return promise;
}
