import { IllegalMove, type Move } from "@/core/mode.ts";
import { type GameState, makeMove, startGame } from "@/game/gomoku/rules/game.ts";
import {
  ADD_TWO,
  swap2Choices,
  swap2Stage,
  TAKE_BLACK,
  TAKE_WHITE,
} from "@/game/gomoku/rules/swap2.ts";
import { EngineFault, EngineProcess } from "../gomocup/engine_process.ts";
import type { Engine } from "./bot.ts";

const TRIAL = { options: { rule: "standard", opening: "swap2" }, thinkMs: 100 };

/** Any program that speaks the Gomocup protocol. */
export class GomocupEngine implements Engine {
  #process?: EngineProcess;
  #opener?: Engine;

  /** `newOpener` makes an engine for those turns of Swap2 that the program cannot take. */
  constructor(
    private readonly command: string[],
    private readonly newOpener: () => Engine,
    private readonly knowsSwap2: boolean,
  ) {}

  async choose(game: GameState, thinkMs: number): Promise<Move[]> {
    if (!this.#process) {
      this.#process = new EngineProcess(this.command);
      await this.#process.start(game, thinkMs);
    }
    if (!swap2Stage(game)) return move(this.#process, game, thinkMs);
    // The protocol cannot ask for the rest of a turn that has begun.
    const isWholeTurn = game.moves.length === 0 || swap2Choices(game).length > 0;
    if (this.knowsSwap2 && isWholeTurn) return open(this.#process, game, thinkMs);
    return (this.#opener ??= this.newOpener()).choose(game, thinkMs);
  }

  [Symbol.dispose](): void {
    this.#process?.[Symbol.dispose]();
    this.#opener?.[Symbol.dispose]();
  }
}

/** Tries the program out before any clock runs. Throws if it cannot play at all. */
export async function knowsSwap2(command: string[]): Promise<boolean> {
  const { options, thinkMs } = TRIAL;
  const game = startGame(options);
  using engine = new EngineProcess(command);
  await engine.start(game, thinkMs);
  await move(engine, game, thinkMs);
  await engine.start(game, thinkMs);
  return await open(engine, game, thinkMs).then(() => true, () => false);
}

async function move(engine: EngineProcess, game: GameState, thinkMs: number): Promise<Move[]> {
  return checked(engine, game, [await engine.move(game, thinkMs)]);
}

/** How many stones the engine answers with says what it has chosen. */
async function open(engine: EngineProcess, game: GameState, thinkMs: number): Promise<Move[]> {
  const stones = await engine.openSwap2(game, thinkMs);
  const isFirst = game.moves.length === 0;
  if (isFirst ? stones.length !== 3 : stones.length > 2) {
    throw new EngineFault(`${engine.command[0]} answered SWAP2BOARD with ${stones.length} stones.`);
  }
  const choice = isFirst ? [] : [[TAKE_BLACK, TAKE_WHITE, ADD_TWO][stones.length]];
  return checked(engine, game, [...choice, ...stones]);
}

function checked({ command }: EngineProcess, game: GameState, inputs: Move[]): Move[] {
  const copy = structuredClone(game);
  for (const input of inputs) {
    try {
      makeMove(copy, input);
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      throw new EngineFault(`${command[0]} played ${input}, but ${error.message}.`);
    }
  }
  return inputs;
}
