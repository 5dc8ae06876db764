// What the API says about each mode, worked out from its game's listing.

import * as v from "valibot";
import type { GameListing, ModeListing, OptionInfo, VersusListing } from "@/core/listing.ts";
import type { Input, Mode, Options } from "@/core/mode.ts";
import { applyInputs, startRun } from "@/core/run.ts";
import { asMode } from "@/core/versus.ts";
import { described } from "./common.ts";
import { GameList } from "./games.ts";
import { jsonSchemaOf, type NameOf } from "./json_schema.ts";
import type { Named } from "./mode_api.ts";

const EXAMPLE_SEED = "3243f6a8885a308d313198a2e0370734";

export interface ModeReference {
  game: GameListing;
  listing: ModeListing | VersusListing;
  isMatch: boolean;
  realTime: boolean;
  schemas: Record<"input" | "options" | "state", v.GenericSchema>;
  /** Names this game's schemas, as in `SnakeState`. */
  nameOf: NameOf;
  example: { seed: string; options: Options; inputs: Input[]; state: unknown };
}

/** A game's modes, and then its match modes. */
export function modesOf(game: GameListing): ModeReference[] {
  return [
    ...game.modes.map((mode) => referenceOf(game, mode, mode.rules, false)),
    ...game.versus?.map((mode) => referenceOf(game, mode, asMode(mode.rules), true)) ?? [],
  ];
}

/** The answer of `/api/games`. Parsing drops the fields that only pages need. */
export function gameList(games: readonly GameListing[]): GameList {
  return v.parse(GameList, {
    games: games.map((game) => {
      const modes = modesOf(game);
      return {
        ...game,
        modes: modes.filter(({ isMatch }) => !isMatch).map(toListed),
        versus: game.versus && modes.filter(({ isMatch }) => isMatch).map(toListed),
      };
    }),
  });
}

function toListed({ listing, realTime, schemas, example }: ModeReference): object {
  const converted = Object.entries(schemas).map(([name, schema]) => [name, jsonSchemaOf(schema)]);
  return { ...listing, ...listing.api, realTime, schemas: Object.fromEntries(converted), example };
}

function referenceOf(
  game: GameListing,
  listing: ModeListing | VersusListing,
  rules: Mode,
  isMatch: boolean,
): ModeReference {
  const { id, api: { input, state, example: inputs }, options: offered = [] } = listing;
  const options = Object.fromEntries(offered.map(({ id, choices }) => [id, choices[0].value]));
  const progress = startRun(rules, EXAMPLE_SEED, options);
  applyInputs(rules, progress, inputs);
  return {
    game,
    listing,
    isMatch,
    realTime: rules.stepMs !== undefined,
    schemas: { input, options: optionsSchema(id, offered), state },
    nameOf: (schema) =>
      "schemaName" in schema ? `${pascalCase(game.id)}${schema.schemaName}` : undefined,
    example: { seed: EXAMPLE_SEED, options, inputs, state: progress.state },
  };
}

/** Even an answer may lack an option: its run may be older than that. */
function optionsSchema(mode: string, options: OptionInfo[]): v.GenericSchema & Partial<Named> {
  const schema = v.strictObject(Object.fromEntries(options.map((option) => {
    const values = v.picklist(option.choices.map(({ value }) => value));
    return [option.id, v.optional(described(values, describeOption(option)))];
  })));
  return options.length > 0 ? { ...schema, schemaName: `${pascalCase(mode)}Options` } : schema;
}

function describeOption({ choices }: OptionInfo): string {
  const notes = choices.filter(({ description, requires }) => description || requires).map(
    ({ value, description = "", requires = {} }) => {
      const needs = Object.entries(requires).map(([id, needed]) =>
        ` It needs \`${id}\` ${needed}.`
      );
      return ` \`${value}\`: ${description}${needs.join("")}`;
    },
  );
  return `Defaults to \`${choices[0].value}\`.${notes.join("")}`;
}

function pascalCase(id: string): string {
  return id.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
}
