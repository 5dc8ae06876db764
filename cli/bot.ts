// Seats a Gomoku engine in an arcade.
import { extname } from "node:path";
import { type Bot, signIn } from "./bot/bot.ts";
import { GomocupEngine, knowsSwap2 } from "./bot/gomocup_engine.ts";
import { Lobby } from "./bot/lobby.ts";
import { playInvitation } from "./bot/match_player.ts";
import { OwnEngine } from "./bot/own_engine.ts";
import { RemoteArcade } from "./bot/remote_arcade.ts";
import { type BotSettings, HELP, readBotSettings, TOKEN_VARIABLE } from "./bot/settings.ts";
import { messageOf } from "./command.ts";
import { stopWhenAsked } from "./serve/stop.ts";

/** It is built whenever this file is. */
const WORKER = new URL(`./bot/worker${extname(import.meta.url)}`, import.meta.url);

async function engineMaker({ engine, level }: BotSettings): Promise<Bot["newEngine"]> {
  const own = (): OwnEngine => new OwnEngine(WORKER, level);
  if (engine.length === 0) return own;
  const opensItself = await knowsSwap2(engine);
  if (!opensItself) console.log(`${engine[0]} does not know SWAP2BOARD, so ours opens for it.`);
  return () => new GomocupEngine(engine, own, opensItself);
}

async function run(settings: BotSettings): Promise<void> {
  const arcade = new RemoteArcade(settings.origin, settings.token, console.log);
  const player = await signIn(arcade);
  const stopping = new AbortController();
  const bot: Bot = {
    arcade,
    player,
    newEngine: await engineMaker(settings),
    thinkMs: settings.thinkMs,
    log: console.log,
    stopped: stopping.signal,
  };
  const lobby = new Lobby(bot, settings);
  let leaving: Promise<void> | undefined;
  const stop = (): Promise<void> => {
    stopping.abort();
    return leaving ??= lobby.leave();
  };
  stopWhenAsked(stop);
  console.log(`Playing as ${player.name} at ${settings.origin}`);
  await (settings.match ? playInvitation(bot, settings.match) : lobby.run()).finally(stop);
}

try {
  const settings = readBotSettings(Deno.args, Deno.env.get(TOKEN_VARIABLE));
  // Engines inherit the environment.
  Deno.env.delete(TOKEN_VARIABLE);
  if (settings) await run(settings);
  else console.log(HELP);
  Deno.exit(0);
} catch (error) {
  console.error(messageOf(error));
  Deno.exit(1);
}
