// The named schemas of the OpenAPI document: the API's own, and every mode's.

import type * as v from "valibot";
import type { GameListing } from "@/core/listing.ts";
import * as boards from "./boards.ts";
import * as bots from "./bots.ts";
import { Problem } from "./common.ts";
import * as contests from "./contests.ts";
import * as games from "./games.ts";
import { Components, fieldsIn, type JsonSchema, nameIn } from "./json_schema.ts";
import * as matches from "./matches.ts";
import { type ModeReference, modesOf } from "./mode_reference.ts";
import * as playerData from "./player_data.ts";
import * as players from "./players.ts";
import * as races from "./races.ts";
import * as ratings from "./ratings.ts";
import * as records from "./records.ts";
import * as runs from "./runs.ts";

const MODULES = [
  boards,
  bots,
  contests,
  games,
  matches,
  playerData,
  players,
  races,
  ratings,
  records,
  runs,
];
const COMPOSITE = /object$|^(union|variant)$/;

/** Each object goes by the name that it is exported under. */
const NAMES = new Map<unknown, string>(
  [...MODULES, { Problem }].flatMap((module) => Object.entries(module))
    .filter(([, schema]) => COMPOSITE.test(schema.type))
    .map(([name, schema]) => [schema, name]),
);

/** Those whose `options` and `state` have the shapes of their `game` and `mode`. */
const BY_MODE = {
  run: [runs.StartRequest, runs.StartedRun, runs.Save, runs.SaveReceipt, runs.OwnRun, runs.Replay],
  match: [
    matches.MatchRequest,
    matches.PairingRequest,
    matches.Match,
    matches.MatchSummary,
    matches.MatchUpdate,
  ],
};

export const DEPENDS_ON_MODE = "Its shape depends on `game` and `mode`.";

/** A mode, with references to its schemas. */
export interface DocumentedMode extends Omit<ModeReference, "schemas"> {
  schemas: Record<keyof ModeReference["schemas"], JsonSchema>;
}

export class ApiComponents {
  readonly modes: DocumentedMode[];
  readonly #components = new Components();

  constructor(catalog: readonly GameListing[]) {
    this.modes = catalog.flatMap(modesOf).map((mode) => this.#addMode(mode));
    for (const schema of BY_MODE.run) this.#discriminate(schema, false);
    for (const schema of BY_MODE.match) this.#discriminate(schema, true);
  }

  get schemas(): Record<string, JsonSchema> {
    return this.#components.schemas;
  }

  /** One of the API's own schemas, with references to its named parts. */
  convert(schema: v.GenericSchema): JsonSchema {
    return this.#components.convert(schema, (part) => NAMES.get(part));
  }

  #addMode(mode: ModeReference): DocumentedMode {
    const { schemas: { input, options, state }, nameOf, example } = mode;
    const convert = (schema: v.GenericSchema, examples: unknown[]): JsonSchema => {
      const named = nameOf(schema);
      const converted = this.#components.convert(schema, nameOf);
      if (named) this.schemas[named].examples ??= examples as JsonSchema["examples"];
      return converted;
    };
    const schemas = {
      input: convert(input, example.inputs),
      options: convert(options, [example.options]),
      state: convert(state, [example.state]),
    };
    return { ...mode, schemas };
  }

  /** Adds one alternative for each mode, by which a generated client narrows the shapes. */
  #discriminate(source: v.GenericSchema, isMatch: boolean): void {
    this.convert(source);
    const schema = this.schemas[`${NAMES.get(source)}`];
    const fields = fieldsIn(schema).filter(({ name }) => name === "options" || name === "state");
    const required = [
      "game",
      "mode",
      ...fields.filter((field) => field.required).map(({ name }) => name),
    ];
    const isRequest = schema.additionalProperties === false;
    for (const { name, schema: { description = "" } } of fields) {
      const general = { description: `${description} ${DEPENDS_ON_MODE}`.trim() };
      schema.properties = { ...schema.properties, [name]: general };
    }
    schema.oneOf = this.modes.filter((mode) => mode.isMatch === isMatch).map((mode) => {
      const { game, listing, schemas } = mode;
      const shapes: Record<string, JsonSchema> = schemas;
      const properties = {
        game: { const: game.id },
        mode: { const: listing.id, ...isRequest && { description: describeMode(mode) } },
        ...Object.fromEntries(fields.map(({ name }) => [name, shapes[name]])),
      };
      return { title: `${game.title}: ${listing.title}`, type: "object", properties, required };
    });
  }
}

function describeMode({ listing: { api }, schemas }: DocumentedMode): string {
  const sizes = Object.entries(api.sizes).map(([name, size]) => `\`${name}\` ${size}`).join(", ");
  const tables = api.tables ? " Its tables are in /api/games." : "";
  const input = nameIn(schemas.input);
  return `${api.howToPlay} Each input is a \`${input}\`. Sizes: ${sizes}.${tables}`;
}
