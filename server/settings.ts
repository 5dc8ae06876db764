import * as v from "valibot";
import { queryInteger } from "@/schemas/common.ts";
import { describeIssue } from "./validate.ts";

export interface Settings {
  port: number;
  host: string;
  databaseUrl: string;
  trustProxy: boolean;
  rateLimit: boolean;
}

const ON = ["on", "true", "yes", "1"];
const OFF = ["off", "false", "no", "0"];

const Switch = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.picklist([...ON, ...OFF], "must be on or off"),
  v.transform((word) => ON.includes(word)),
);

const Environment = v.object({
  PORT: v.optional(queryInteger(0, 65535), "8000"),
  HOST: v.optional(v.string(), "127.0.0.1"),
  DATABASE_URL: v.optional(v.string(), "data/arcade.db"),
  TRUST_PROXY: v.optional(Switch, "off"),
  RATE_LIMIT: v.optional(Switch, "on"),
});

export function readSettings(variable: (name: string) => string | undefined): Settings {
  const names = Object.keys(Environment.entries);
  const given = Object.fromEntries(
    names.map((name) => [name, variable(name)?.trim() || undefined]),
  );
  const { success, output, issues } = v.safeParse(Environment, given);
  if (!success) throw new Error(`The setting ${describeIssue(issues[0])}`);
  return {
    port: output.PORT,
    host: output.HOST,
    databaseUrl: output.DATABASE_URL,
    trustProxy: output.TRUST_PROXY,
    rateLimit: output.RATE_LIMIT,
  };
}
