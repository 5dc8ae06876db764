// The words in which a game's `api.ts` declares its inputs and states.

import * as v from "valibot";
import type { Input } from "@/core/mode.ts";
import { described } from "./common.ts";

/** The API's reference shows a schema once, under its name, which it prefixes with the game's. */
export interface Named {
  schemaName: string;
}

export const Integer = v.pipe(v.number(), v.integer());

export function integer(description: string): v.GenericSchema<number> {
  return described(Integer, description);
}

export function range(min: number, max: number, description?: string): v.GenericSchema<number> {
  const schema = v.pipe(Integer, v.minValue(min), v.maxValue(max));
  return description ? described(schema, description) : schema;
}

export function listOf<Item>(
  item: v.GenericSchema<Item>,
  description: string,
): v.GenericSchema<Item[]> {
  return described(v.array(item), description);
}

/** One of the keys of a table of the rules'. */
export function keyOf<Key extends string>(table: Record<Key, unknown>): v.GenericSchema<Key> {
  return v.picklist(Object.keys(table) as Key[]);
}

export const Random = listOf(Integer, "The state of the generator of random numbers.");

export const Ending = described(
  v.nullable(v.picklist(["won", "lost", "drawn"])),
  "Null while the run goes on.",
);

/** Each of `Shape`'s fields, with none of the wrong type. */
type Fields<Shape> = { [Key in keyof Required<Shape>]: v.GenericSchema<Shape[Key]> };

/** No field that `Shape` lacks, and none that leaves out any of its values. */
type Exact<Shape, Given extends v.ObjectEntries> = {
  [Key in keyof Given]: Key extends keyof Shape
    ? Shape[Key] extends v.InferOutput<Given[Key]> ? unknown : never
    : never;
};

/** `objectOf<Cell>()("Cell", { x, y })` compiles only while those are exactly the fields of `Cell`. */
export function objectOf<Shape>(): <Given extends Fields<Shape> & v.ObjectEntries>(
  name: string,
  fields: Given & Exact<Shape, Given>,
) => v.GenericSchema<Shape> & Named {
  return (schemaName, fields) => ({
    ...v.object(fields) as v.GenericSchema as v.GenericSchema<Shape>,
    schemaName,
  });
}

/** One number of an input. */
export function part(
  name: string,
  min: number,
  max: number,
  about: string,
): v.GenericSchema<number> {
  return v.pipe(range(min, max, about), v.title(name));
}

/** What every input of a real-time mode begins with. */
export const HELD_FOR: v.GenericSchema<number> = v.pipe(
  Integer,
  v.minValue(1),
  v.title("steps"),
  v.description("How many steps the move is held for. The last input may outlast the run."),
);

/** One form that an input may take. A plain number stands for itself. */
export function form(
  parts: readonly (v.GenericSchema<number> | number)[],
  description: string,
): v.GenericSchema<Input> {
  const items = parts.map((part) => typeof part === "number" ? v.literal(part) : part);
  return described(v.strictTuple(items), description);
}

export function inputOf(
  schemaName: string,
  ...forms: v.GenericSchema<Input>[]
): v.GenericSchema<Input> & Named {
  return { ...v.union(forms), schemaName };
}
