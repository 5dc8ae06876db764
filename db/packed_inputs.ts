// How a piece of a log is stored. Databases hold this format, so a change to it needs a migration.
//
// The inputs are cut into columns: their lengths, then their first numbers, their second, and so
// on. A column is stored as its differences for as long as that makes it shorter, which turns a
// moving mouse into small numbers. Each number takes as few bytes as it can, and all but the
// shortest pieces are then deflated.

import { deflateRawSync, inflateRawSync } from "node:zlib";

export type Inputs = readonly (readonly number[])[];

const [PLAIN, DEFLATED] = [0, 1];

/** Deflating fewer bytes saves next to nothing. */
const DEFLATE_FROM = 100;

const MAX_DIFFERENCES = 2;

/** Takes any safe integers. */
export function packInputs(inputs: Inputs): Uint8Array {
  const columns: number[][] = [inputs.map((input) => input.length)];
  for (const input of inputs) {
    for (let index = 0; index < input.length; index++) {
      (columns[index + 1] ??= []).push(input[index]);
    }
  }
  const bytes = [PLAIN];
  writeNumber(bytes, inputs.length);
  for (const column of columns) writeColumn(bytes, column);
  const plain = new Uint8Array(bytes);
  if (plain.length < DEFLATE_FROM) return plain;
  const deflated = deflateRawSync(plain.subarray(1));
  const packed = new Uint8Array(1 + deflated.length);
  packed[0] = DEFLATED;
  packed.set(deflated, 1);
  return packed;
}

export function unpackInputs(packed: Uint8Array): number[][] {
  const body = packed.subarray(1);
  const next = numberReader(packed[0] === DEFLATED ? inflateRawSync(body) : body);
  const lengths = readColumn(next, next());
  const inputs = lengths.map((length) => new Array<number>(length));
  for (let index = 0; lengths.some((length) => length > index); index++) {
    const column = readColumn(
      next,
      lengths.reduce((sum, length) => sum + (length > index ? 1 : 0), 0),
    );
    for (let at = 0, taken = 0; at < inputs.length; at++) {
      if (lengths[at] > index) inputs[at][index] = column[taken++];
    }
  }
  return inputs;
}

function writeColumn(bytes: number[], column: number[]): void {
  let taken = 0;
  for (let bits = bitsOf(column); taken < MAX_DIFFERENCES; taken++) {
    const differences = column.map((value, at) => at > 0 ? value - column[at - 1] : value);
    const fewer = bitsOf(differences);
    if (fewer >= bits || !differences.every(Number.isSafeInteger)) break;
    [column, bits] = [differences, fewer];
  }
  writeNumber(bytes, taken);
  for (const value of column) writeNumber(bytes, value);
}

function readColumn(next: () => number, length: number): number[] {
  const taken = next();
  const column: number[] = [];
  while (column.length < length) column.push(next());
  for (let undone = 0; undone < taken; undone++) {
    for (let at = 1; at < length; at++) column[at] += column[at - 1];
  }
  return column;
}

/** A guess at the size, which only chooses between two ways to store the same numbers. */
function bitsOf(column: number[]): number {
  return column.reduce((bits, value) => bits + 32 - Math.clz32(Math.abs(value)), 0);
}

/** The sign and six bits, then seven bits a byte. A byte's top bit says that another follows. */
function writeNumber(bytes: number[], value: number): void {
  const size = Math.abs(value);
  let byte = size % 64 * 2 + (value < 0 ? 1 : 0);
  for (let rest = Math.floor(size / 64); rest > 0; rest = Math.floor(rest / 128)) {
    bytes.push(byte + 128);
    byte = rest % 128;
  }
  bytes.push(byte);
}

function numberReader(bytes: Uint8Array): () => number {
  let at = 0;
  return () => {
    const first = bytes[at++];
    let size = (first & 127) >> 1;
    for (let byte = first, scale = 64; byte >= 128; scale *= 128) {
      byte = bytes[at++];
      size += (byte & 127) * scale;
    }
    if (at > bytes.length) throw new Error("A stored piece of a log is cut short.");
    return first & 1 ? -size : size;
  };
}
