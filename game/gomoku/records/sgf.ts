// SGF for game 4, with the rule's number and each move's time as c-gomoku-cli writes them.

// @ts-types="./sabaki_sgf.d.ts"
import sgf, { type SgfNode } from "@sabaki/sgf";
import {
  BLACK,
  COLOUR_NAMES,
  colourOfMove,
  coordinates,
  DEFAULT_SIZE,
  inTurn,
  RULES,
  WHITE,
} from "../rules/board.ts";
import { BrokenRecord, type Draft, type DraftMove, ruleNamed } from "./draft.ts";
import { ruleNumbered } from "./gomocup_rules.ts";
import { type Forfeit, type GameRecord, winnerOf } from "./record.ts";

type Properties = SgfNode["data"];

const GOMOKU = "4";
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const MOVE_PROPERTIES = { [BLACK]: "B", [WHITE]: "W" } as const;
const FORFEIT_CODES: Record<Forfeit, string> = {
  resigned: "R",
  time: "T",
  illegal: "F",
  silent: "T",
};

export function isSgf(text: string): boolean {
  return /\(\s*;/.test(text);
}

/** One reader for each game in the text, so that a broken one hides no other. */
export function readSgf(text: string): (() => Draft)[] {
  try {
    // The standard allows other text around the games.
    const games = sgf.parse(
      text.slice(text.search(/\(\s*;/), text.lastIndexOf(")") + 1 || undefined),
    );
    return games.map((root) => () => readGame(root));
  } catch (error) {
    const [, line] = `${error}`.match(/at (\d+):\d+$/) ?? [];
    throw new BrokenRecord(line ? `Line ${line}` : "The record", "this is not SGF");
  }
}

function readGame(root: SgfNode): Draft {
  const { GM: [game] = [GOMOKU], SZ: [sides] = [`${DEFAULT_SIZE}`], RU: [rule] = [""], PB, PW } =
    root.data;
  if (game.trim() !== GOMOKU) {
    throw new BrokenRecord(`GM[${game}]`, "this is another game's record");
  }
  const [size, height = size] = sides.split(":").map(Number);
  const nodes = [root];
  for (const node of nodes) nodes.push(...node.children.slice(0, 1));
  const played = nodes.map(({ data }) => data).filter(({ B, W }) => B ?? W);
  const setUp = readSetUp(root.data, played[0]);

  const moves = played.map((data, index) => {
    const colour = colourOfMove(setUp.moves.length + index);
    const [written] = data[MOVE_PROPERTIES[colour]] ?? [];
    const where = `Move ${index + 1}`;
    if (written === undefined) {
      throw new BrokenRecord(where, `it is ${COLOUR_NAMES[colour]}'s turn`);
    }
    return { ...moveAt(written, where), ms: Number(data.C?.[0].match(/(\d+)\s*ms/)?.[1] ?? 0) };
  });
  const handicap = setUp.handicap.map(({ x, y, where, written }) => {
    if (Math.min(x, y) >= 0 && Math.max(x, y) < size) return y * size + x;
    throw new BrokenRecord(where, `${written} is off the board`);
  });
  return {
    size: size === height ? size : NaN,
    moves: [...setUp.moves, ...moves],
    ...handicap.length > 0 && { handicap },
    rule: /^\d+$/.test(rule) ? ruleNumbered(Number(rule)) : ruleNamed(rule),
    ...(PB ?? PW) && { players: [PB?.[0] ?? "", PW?.[0] ?? ""] },
    ...readResult(root.data),
  };
}

function moveAt(written: string, where: string): DraftMove {
  const [x = -1, y = -1] = [...written.trim()].map((letter) => LETTERS.indexOf(letter));
  return { x, y, where, written: `[${written}]` };
}

/** The stones that stand before the first move. */
function readSetUp(
  { AB = [], AW = [], PL }: Properties,
  firstMove: Properties | undefined,
): Record<"moves" | "handicap", DraftMove[]> {
  const where = "The set-up";
  const whiteBegins = firstMove ? firstMove.W : PL?.[0] === "W" || AB.length > AW.length;
  const [black, white] = [AB, AW].map((points) => points.map((point) => moveAt(point, where)));
  const arranged = inTurn(black, white, whiteBegins && black.length > 0 ? WHITE : BLACK);
  if (!arranged) throw new BrokenRecord(where, "Black has too many stones");
  return arranged;
}

function readResult({ RE: [result] = [""], TE }: Properties): Pick<Draft, "winner" | "forfeit"> {
  if (/^\s*(0|draw)/i.test(result)) return { winner: null };
  const [, letter, code] = result.toUpperCase().match(/^\s*([BW])\+(.?)/) ?? [];
  if (!letter) return {};
  const forfeits = Object.keys(FORFEIT_CODES) as Forfeit[];
  const forfeit = forfeits.find((name) => FORFEIT_CODES[name] === code || TE?.[0].includes(name));
  return { winner: letter === "B" ? BLACK : WHITE, forfeit };
}

export function writeSgf(record: GameRecord): string {
  const { size, moves, handicap, times, players, rule = "freestyle" } = record;
  const name = (point: number): string =>
    coordinates(point, size).map((at) => LETTERS[at]).join("");
  const root: Properties = {
    FF: ["4"],
    GM: [GOMOKU],
    CA: ["UTF-8"],
    SZ: [`${size}`],
    RU: [RULES[rule].title],
    ...players && { PB: [players[0]], PW: [players[1]] },
    ...writeResult(record),
    ...handicap?.length && { AW: handicap.map(name) },
  };
  const played = moves.map((point, index): Properties => ({
    [MOVE_PROPERTIES[colourOfMove(index)]]: [name(point)],
    ...times && { C: [`${times[index]}ms`] },
  }));
  const game = [root, ...played]
    .reduceRight((children: SgfNode[], data) => [{ data, children }], []);
  return sgf.stringify(game);
}

function writeResult(record: GameRecord): Properties {
  const winner = winnerOf(record);
  if (winner === undefined) return {};
  const code = record.forfeit ? FORFEIT_CODES[record.forfeit] : "";
  return { RE: [winner ? `${MOVE_PROPERTIES[winner]}+${code}` : "0"] };
}
