import { ApiError } from "@/client/api.ts";
import type { Move } from "@/core/mode.ts";
import type { GameState } from "@/game/gomoku/rules/game.ts";
import type { MatchSummary } from "@/schemas/matches.ts";
import type { Player } from "@/schemas/players.ts";
import type { RemoteArcade } from "./remote_arcade.ts";

export const GOMOKU = { game: "gomoku", mode: "online" };

/** Each match has its own, so that no match waits for another while its clock runs. */
export interface Engine extends Disposable {
  /** One or more legal inputs for the seat that is to move. Throws if the engine fails. */
  choose(game: GameState, thinkMs: number): Promise<Move[]>;
}

/** What the lobby and every match share. */
export interface Bot {
  arcade: RemoteArcade;
  player: Player;
  newEngine(): Engine;
  /** The most for one move. */
  thinkMs: number;
  log(line: string): void;
  stopped: AbortSignal;
}

/** The bot that the token belongs to. An engine has no place in people's ratings. */
export async function signIn(arcade: RemoteArcade): Promise<Player> {
  await arcade.expectArcade();
  const player = await arcade.request("GET /api/player");
  if (player instanceof ApiError) throw player;
  if (player.bot) return player;
  throw new Error(`This token is a person's. Make a bot at ${arcade.origin}/account.`);
}

export function isGomoku({ game, mode }: MatchSummary): boolean {
  return game === GOMOKU.game && mode === GOMOKU.mode;
}
