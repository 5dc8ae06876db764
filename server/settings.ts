import * as v from "valibot";
import { isPostgresUrl } from "@/db/database.ts";
import { queryInteger } from "@/schemas/common.ts";
import { describeIssue } from "./validate.ts";

export interface Settings {
  port: number;
  host: string;
  databaseUrl: string;
  trustProxy: boolean;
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
  TRUST_PROXY: v.optional(Switch, "off"),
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
  if (output.DENO_DEPLOY && !isPostgresUrl(output.DATABASE_URL)) {
    throw new Error(
      "Deno Deploy's disk does not last, so SQLite would lose every save and score. " +
        "Attach a PostgreSQL database to the app, or set DATABASE_URL to one.",
    );
  }
  return {
    port: output.PORT,
    host: output.HOST ?? (output.DENO_DEPLOY ? "0.0.0.0" : "127.0.0.1"),
    databaseUrl: output.DATABASE_URL,
    trustProxy: output.TRUST_PROXY,
    rateLimit: output.RATE_LIMIT,
    onDenoDeploy: output.DENO_DEPLOY,
  };
}
