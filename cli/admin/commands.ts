import { backUp, copyDatabase } from "@/db/copy.ts";
import { openDatabase, openToRead } from "@/db/database.ts";
import { compact } from "@/db/free_space.ts";
import { RenameRequest } from "@/schemas/players.ts";
import { logAction, operator } from "@/server/admin/log.ts";
import { idIn, playerIdIn } from "@/server/admin/lookup.ts";
import { carryOut } from "@/server/admin/orders.ts";
import { endAllSessions } from "@/server/admin/sessions.ts";
import { type Arcade, arcadeOn } from "@/server/arcade.ts";
import {
  type LogCheck,
  setBanned,
  setHidden,
  verifyAllMatches,
  verifyAllRuns,
} from "@/server/moderation/moderation.ts";
import { deletePlayer } from "@/server/players/deletion.ts";
import { readSettings } from "@/server/settings.ts";
import { validate } from "@/server/validate.ts";
import { link } from "./link.ts";
import { describeSpace, prune } from "./prune.ts";

interface Command {
  parameters: string[];
  /** Given anywhere, and passed to `run` after the parameters. */
  flags?: string[];
  help: string;
  /** Returns what to tell the operator. */
  run(...values: string[]): Promise<string>;
}

const COMMANDS: Record<string, Command> = {
  link: {
    parameters: [],
    flags: ["--at=<address>", "--for=<name>"],
    help: "Make a one-time link to the moderation pages.",
    run: onArcade(link),
  },
  "sign-out": {
    parameters: [],
    help: "End every session of the moderation pages, and every unused link.",
    run: onArcade((arcade) =>
      endAllSessions(arcade, operator()).then(() => "Everyone is signed out.")
    ),
  },
  hide: {
    parameters: ["run"],
    help: "Take a run off the boards. Its player's next best takes its place.",
    run: onArcade((arcade, run) =>
      setHidden(arcade, idIn(run), true).then(() => "The run is hidden.")
    ),
  },
  unhide: {
    parameters: ["run"],
    help: "Put a hidden run back.",
    run: onArcade((arcade, run) =>
      setHidden(arcade, idIn(run), false).then(() => "The run is back.")
    ),
  },
  ban: {
    parameters: ["player"],
    help: "Take a player and their bots off every board, for later runs too.",
    run: onPlayer((arcade, id) => setBanned(arcade, id, true).then(() => "The player is banned.")),
  },
  unban: {
    parameters: ["player"],
    help: "Put back a player who is banned, or waiting to be deleted.",
    run: onPlayer((arcade, id) => setBanned(arcade, id, false).then(() => "The player is back.")),
  },
  rename: {
    parameters: ["player", "name"],
    help: "Give a player another name, which they cannot change.",
    run: onPlayer(async (arcade, player, given) => {
      const { name } = validate(RenameRequest, { name: given });
      await carryOut(arcade, operator(), { action: "rename", player, name });
      return `The player is now called ${name}, and cannot change it.`;
    }),
  },
  unlock: {
    parameters: ["player"],
    help: "Let a player choose their name again.",
    run: ordering("unlock", "The player can change their name."),
  },
  "mark-bot": {
    parameters: ["player"],
    help: "Label a player as a bot, and move them to the bots' boards.",
    run: ordering("mark-bot", "The player is marked as a bot."),
  },
  "unmark-bot": {
    parameters: ["player"],
    help: "Put a player who was marked as a bot back among people.",
    run: ordering("unmark-bot", "The player is back among people."),
  },
  delete: {
    parameters: ["player"],
    help: "Delete a player now and for good, with all their runs, saves and bots.",
    run: onPlayer(async (arcade, id) => {
      await deletePlayer(arcade, id);
      await logAction(arcade, operator(), "erase", id.slice(0, 4));
      return `The player is deleted. ${await describeSpace(arcade)}`;
    }),
  },
  prune: {
    parameters: ["days"],
    flags: ["--saves", "--yes"],
    help: "List older runs that are on no board. --saves adds unfinished ones; --yes removes.",
    run: onArcade(prune),
  },
  compact: {
    parameters: [],
    help: "Give all unused space back to the disk. Saves wait meanwhile.",
    run: onArcade(async (arcade) => {
      await compact(arcade.db);
      await logAction(arcade, operator(), "compact");
      return "The database is compacted.";
    }),
  },
  verify: {
    parameters: [],
    help: "Play every stored run and match again, and list those that end differently.",
    run: onArcade(verify),
  },
  backup: {
    parameters: ["file"],
    help: "Write everything, as of one moment, to a new SQLite file.",
    async run(file) {
      const rows = await backUp(readSettings(Deno.env.get).databaseUrl, file);
      return `Wrote ${rows} rows to ${file}.`;
    },
  },
  copy: {
    parameters: ["from-url", "to-url"],
    help: "Copy one database into an empty one, such as SQLite into PostgreSQL.",
    run: async (from, to) => `Copied ${await copyDatabase(from, to)} rows.`,
  },
};

const PROGRESS_MS = 200;

/** Gives `run` the arcade whose database DATABASE_URL names. */
function onArcade(run: (arcade: Arcade, ...values: string[]) => Promise<string>): Command["run"] {
  return async (...values) => {
    const settings = readSettings(Deno.env.get);
    // Refuses a place that holds no arcade, where `openDatabase` would create one.
    await (await openToRead(settings.databaseUrl)).db.destroy();
    await using db = await openDatabase(settings.databaseUrl, { patient: true });
    return await run(arcadeOn(db, settings), ...values);
  };
}

/** Likewise, with the id of the player that the first value names. */
function onPlayer(run: (arcade: Arcade, ...values: string[]) => Promise<string>): Command["run"] {
  return onArcade(async (arcade, player, ...rest) =>
    run(arcade, await playerIdIn(arcade, player), ...rest)
  );
}

/** A command that gives one order about a player, and then says `done`. */
function ordering(action: "unlock" | "mark-bot" | "unmark-bot", done: string): Command["run"] {
  return onPlayer((arcade, player) =>
    carryOut(arcade, operator(), { action, player }).then(() => done)
  );
}

async function verify(arcade: Arcade): Promise<string> {
  const counts = [
    await report("Run", "runs", verifyAllRuns(arcade)),
    await report("Match", "matches", verifyAllMatches(arcade)),
  ].filter(({ checked }, index) => index === 0 || checked > 0);
  const faults = counts.filter(({ faulty }) => faulty > 0)
    .map(({ faulty, checked, plural }) => `${faulty} of ${checked} ${plural}`);
  if (faults.length > 0) throw new Error(`${faults.join(" and ")} do not match their logs.`);
  const totals = counts.map(({ checked, plural }) => `${checked} ${plural}`);
  return `All ${totals.join(" and ")} match their logs.`;
}

/** Prints each fault, and shows how far the checks have come. */
async function report(
  label: string,
  plural: string,
  checks: AsyncIterable<LogCheck>,
): Promise<{ checked: number; faulty: number; plural: string }> {
  const show = (line: string): void => void Deno.stderr.writeSync(new TextEncoder().encode(line));
  let [checked, faulty, shownAt] = [0, 0, 0];
  for await (const { id, fault, total } of checks) {
    checked += 1;
    if (fault) {
      faulty += 1;
      console.log(`\r${label} ${id}: ${fault}`);
    }
    if (Date.now() - shownAt < PROGRESS_MS && checked < total) continue;
    show(`\rVerified ${checked} of ${total} ${plural}`);
    shownAt = Date.now();
  }
  if (checked > 0) show("\n");
  return { checked, faulty, plural };
}

function signature(name: string): string {
  const { parameters, flags = [] } = COMMANDS[name];
  return [name, ...parameters.map((one) => `<${one}>`), ...flags.map((one) => `[${one}]`)].join(
    " ",
  );
}

const USAGE = [
  "Usage: admin <command>, on the database that DATABASE_URL names. The server may keep running.",
  "A player is Name#tag, an id, or the address of their page.",
  "",
  ...Object.entries(COMMANDS).map(([name, { help }]) => `  ${signature(name).padEnd(38)}${help}`),
].join("\n");

/** Runs one command, and returns what to tell the operator. Throws if it fails. */
export async function admin([name = "--help", ...words]: string[]): Promise<string> {
  if (["--help", "-h", "help"].includes(name)) return USAGE;
  if (!Object.hasOwn(COMMANDS, name)) throw new Error(`There is no command "${name}".\n${USAGE}`);
  const command = COMMANDS[name];
  const flagIn = (word: string): string => word.replace(/=.*/s, "=");
  const isFlag = (word: string): boolean =>
    command.flags?.map(flagIn).includes(flagIn(word)) ?? false;
  const values = words.filter((word) => !isFlag(word));
  if (values.length !== command.parameters.length) {
    throw new Error(`Usage: admin ${signature(name)}`);
  }
  return await command.run(...values, ...words.filter(isFlag));
}
