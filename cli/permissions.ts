import { dirname, join, relative } from "node:path";
import process from "node:process";
import { isPostgresUrl, postgresAddress, usersRootCertificate } from "@/db/address.ts";
import { SETTING_NAMES, type Settings } from "@/server/settings.ts";
import { hostAndPort, isEveryInterface } from "./serve/address.ts";
import { LAUNCHED } from "./serve/stop.ts";

type Needs = Partial<Record<"net" | "read" | "write" | "env" | "sys", string[]>>;

const KINDS = ["net", "read", "write", "env", "sys"] as const;

/** What the `pg` driver looks up by itself. */
const POSTGRES_VARIABLES = [
  "PG*",
  "USER",
  "USERNAME",
  "HOME",
  "APPDATA",
  "NODE_PG_FORCE_NATIVE",
  "NODE_ENV",
];

/** The flags that let a server, whose files are in `root`, do its work and nothing else. */
export function permissionFlags(settings: Settings, root: string): string[] {
  const { host, port, databaseUrl } = settings;
  const server: Needs = {
    net: [hostAndPort(host, port)],
    read: [listable(join(root, "static"))],
    env: [...SETTING_NAMES, LAUNCHED],
    sys: isEveryInterface(host) ? ["networkInterfaces"] : [],
  };
  const database = isPostgresUrl(databaseUrl)
    ? postgresNeeds(databaseUrl)
    : sqliteNeeds(databaseUrl);

  return KINDS.flatMap((kind) => {
    const items = [server, database].flatMap((needs) => needs[kind] ?? []);
    return items.length > 0 ? [`--allow-${kind}=${items.join(",")}`] : [];
  });
}

/** Deno splits its lists at every comma, but one above the working folder can be left out. */
function listable(path: string): string {
  if (!path.includes(",")) return path;
  const shorter = relative(".", path) || ".";
  if (!shorter.includes(",")) return shorter;
  throw new Error(`Deno cannot grant access to a path with a comma in it. Rename ${path}.`);
}

/** The whole folder, since SQLite keeps its log beside the file. */
function sqliteNeeds(path: string): Needs {
  const folder = listable(dirname(path));
  return { read: [folder], write: [folder] };
}

function postgresNeeds(url: string): Needs {
  const { host, port, password, sslrootcert, sslcert, sslkey } = postgresAddress(url);
  const certificates = [sslrootcert ?? usersRootCertificate(), sslcert, sslkey].filter((file) =>
    file !== undefined
  );
  const sockets = host.startsWith("/") ? [join(host, `.s.PGSQL.${port}`)] : [];
  return {
    net: [sockets.length > 0 ? `unix:${sockets[0]}` : hostAndPort(host, port)],
    read: [...sockets, ...certificates, ...password ? [] : [passwordFile()]].map(listable),
    write: sockets,
    env: POSTGRES_VARIABLES,
  };
}

/** Where the driver looks for a password that it was not given. */
function passwordFile(): string {
  const { PGPASSFILE, APPDATA, HOME } = process.env;
  if (PGPASSFILE) return PGPASSFILE;
  return APPDATA ? join(APPDATA, "postgresql", "pgpass.conf") : join(HOME ?? ".", ".pgpass");
}
