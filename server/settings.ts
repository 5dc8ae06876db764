import * as v from "valibot";
import { isPostgresUrl, readAddress } from "@/db/address.ts";
import { reasonOf } from "@/db/unavailable.ts";
import { queryInteger } from "@/schemas/common.ts";
import { describeIssue } from "./validate.ts";

export interface Settings {
  port: number;
  host: string;
  /** A `postgres://` URL or the plain path of a SQLite file, however it was spelled. */
  databaseUrl: string;
  /** The most connections to PostgreSQL. */
  poolSize: number;
  /** If unset, only a proxy on this machine is believed. */
  trustProxy?: boolean;
  rateLimit: boolean;
  onDenoDeploy: boolean;
}

const ON = ["on", "true", "yes", "1"];
const OFF = ["off", "false", "no", "0"];

const HOST_RULE = "must be an IP address or a host name, without a port";

const Switch = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.picklist([...ON, ...OFF], "must be on or off"),
  v.transform((word) => ON.includes(word)),
);

const Host = v.union(
  [v.pipe(v.string(), v.regex(/^[\w-]+(\.[\w-]+)*$/, HOST_RULE)), v.pipe(v.string(), v.ipv6())],
  HOST_RULE,
);

const Environment = v.object({
  PORT: v.optional(queryInteger(0, 65535), "8000"),
  HOST: v.optional(Host),
  DATABASE_URL: v.optional(v.string(), "data/arcade.db"),
  DATABASE_POOL_SIZE: v.optional(queryInteger(1, 1000)),
  TRUST_PROXY: v.optional(Switch),
  RATE_LIMIT: v.optional(Switch, "on"),
  DENO_DEPLOY: v.optional(Switch, "off"),
});

export const SETTING_NAMES = Object.keys(Environment.entries);

export function readSettings(variable: (name: string) => string | undefined): Settings {
  const given = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, variable(name)?.trim() || undefined]),
  );
  const { success, output, issues } = v.safeParse(Environment, given);
  if (!success) throw new Error(`The setting ${describeIssue(issues[0])}`);
  const databaseUrl = readDatabaseUrl(output.DATABASE_URL);
  if (output.DENO_DEPLOY && !isPostgresUrl(databaseUrl)) {
    throw new Error(
      "Deno Deploy's disk does not last, so SQLite would lose every save and score. " +
        "Attach a PostgreSQL database to the app, or set DATABASE_URL to one.",
    );
  }
  return {
    port: output.PORT,
    host: output.HOST ?? (output.DENO_DEPLOY ? "0.0.0.0" : "127.0.0.1"),
    databaseUrl,
    // Deploy's free plan has five connections, for an instance in each of two regions.
    poolSize: output.DATABASE_POOL_SIZE ?? (output.DENO_DEPLOY ? 2 : 10),
    trustProxy: output.TRUST_PROXY,
    rateLimit: output.RATE_LIMIT,
    onDenoDeploy: output.DENO_DEPLOY,
  };
}

function readDatabaseUrl(text: string): string {
  try {
    return readAddress(text);
  } catch (error) {
    throw new Error(`The setting "DATABASE_URL" cannot be used: ${reasonOf(error)}.`);
  }
}
