// The one place that reads a database's address. It loads no driver, so the launcher can use it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { unescape } from "node:querystring";
import { fileURLToPath } from "node:url";

const POSTGRES_URL = /^postgres(ql)?:\/\//i;
const KEYWORD_PAIR = /(\w+)\s*=\s*(?:'((?:\\.|[^'\\])*)'|((?:\\.|[^\s\\])*))/g;

/** Another program's address, such as `mysql:…`, `db:5432/arcade` or an unexpanded `$HOME`. */
const NOT_A_PATH = /^([a-z][a-z\d+]+:|[^/]*:\d+\/|\w+\s*=|["'$~:])|:\/\//i;

const SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const;

/** The keywords of libpq that have an effect here, with the variables that stand in for them. */
const VARIABLES = {
  host: "PGHOST",
  port: "PGPORT",
  dbname: "PGDATABASE",
  user: "PGUSER",
  password: "PGPASSWORD",
  options: "PGOPTIONS",
  application_name: "PGAPPNAME",
  sslmode: "PGSSLMODE",
  sslrootcert: "PGSSLROOTCERT",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
};

export type SslMode = typeof SSL_MODES[number];

export type PostgresAddress =
  & Partial<Record<Exclude<keyof typeof VARIABLES, "port">, string>>
  & { host: string; port: number; sslmode: SslMode };

/** Of an address that has been read, any other is the path of a SQLite file. */
export function isPostgresUrl(url: string): boolean {
  return POSTGRES_URL.test(url);
}

/**
 * Turns any usual spelling into a `postgres://` URL or a plain path, either of which reads as
 * itself. Otherwise throws a clause that says why not, and never quotes a password.
 */
export function readAddress(text: string): string {
  if (!isPostgresUrl(text) && !NOT_A_PATH.test(text)) return text;
  if (!text.includes("://") && existsSync(text)) {
    throw new Error(
      "a file of that very name exists here, and may hold the arcade's data. " +
        'Put "./" in front to use it, or move it away',
    );
  }
  const address = isPostgresUrl(text) ? text : respell(text);
  if (isPostgresUrl(address)) postgresAddress(address);
  return address;
}

function respell(text: string): string {
  if (/^\w+\s*=/.test(text)) return keywordsToUrl(text);
  if (/:memory:|mode=memory/.test(text)) {
    throw new Error('":memory:" would lose every save and score. Name a file');
  }
  const path = sqlitePath(text).replace(/^~(?=[/\\])/, homeFolder);
  if (path && !NOT_A_PATH.test(path)) return path;
  const [start] = text.match(/^[\w+.-]*\W?/) ?? [];
  throw new Error(`it starts with "${start}", but must be a postgres:// URL or a file's path`);
}

function sqlitePath(text: string): string {
  const [, scheme, rest] = text.match(/^(file|sqlite3?):(.*)$/i) ?? [];
  if (!scheme) return text;
  if (rest.includes("?")) throw new Error('a SQLite file takes no options after "?"');
  if (/^file$/i.test(scheme)) {
    return /^\/\/(localhost)?\//.test(rest) ? fileURLToPath(text) : unescape(afterSlashes(rest));
  }
  if (/^\/{3}[^/.~]/.test(rest)) {
    const path = rest.slice(3);
    throw new Error(`"${scheme}:///" means ./${path} to some and /${path} to others. Write either`);
  }
  return afterSlashes(rest);
}

function afterSlashes(text: string): string {
  return text.replace(/^\/{2,3}/, "");
}

function homeFolder(): string {
  const home = process.env.HOME ?? process.env.USERPROFILE;
  if (!home) throw new Error('"~" stands for no folder, since HOME is not set');
  return home;
}

/** psql's other spelling: `host=db dbname=arcade password='two words'`. */
function keywordsToUrl(text: string): string {
  const pairs = [...text.matchAll(KEYWORD_PAIR)]
    .map(([, key, quoted, bare]) => [key, (quoted ?? bare).replace(/\\(.)/g, "$1")]);
  const namesDatabase = pairs.some(([key]) => key === "host" || key === "dbname");
  if (!namesDatabase || /;\s*\w+=/.test(pairs[0][1]) || text.replace(KEYWORD_PAIR, "").trim()) {
    throw new Error('keywords must be written as for psql, such as "host=db dbname=arcade"');
  }
  return `postgres://?${new URLSearchParams(pairs)}`;
}

/** Where a `postgres://` URL leads. As in psql, variables fill in what it leaves out. */
export function postgresAddress(url: string): PostgresAddress {
  const written = urlToKeywords(url);
  const keywords: Partial<Record<keyof typeof VARIABLES, string>> = Object.fromEntries(
    Object.entries(VARIABLES).map(([key, name]) => [
      key,
      written[key] || process.env[name] || undefined,
    ]),
  );
  const { host = "localhost", port = "5432" } = keywords;
  if (!/^\d+$/.test(port) || host.includes(",")) throw new Error("it must name one host and port");

  const sslrootcert = keywords.sslrootcert ?? [usersRootCertificate()].find(existsSync);
  const wanted = keywords.sslmode ?? (sslrootcert === "system" ? "verify-full" : "prefer");
  const sslmode = SSL_MODES.find((mode) => mode === wanted);
  if (!sslmode) throw new Error(`sslmode "${wanted}" is none of ${SSL_MODES.join(", ")}`);
  if (sslmode !== "verify-full" && sslrootcert === "system") {
    throw new Error("sslrootcert=system needs sslmode=verify-full");
  }
  if (sslmode === "verify-ca" && !sslrootcert) throw new Error("verify-ca needs sslrootcert");
  return {
    ...keywords,
    host,
    port: Number(port),
    sslmode,
    sslrootcert: sslrootcert === "system" ? undefined : sslrootcert,
  };
}

function urlToKeywords(text: string): Record<string, string | undefined> {
  // psql allows a user with no host, which a URL does not.
  const url = URL.parse(text.replace(/^([^/]*\/\/[^/]*@)(?=[/?]|$)/, "$1%00"));
  // After an unescaped / ? or # in a password, its pieces pass for the host and the path.
  if (!url || [url.pathname, url.hash, ...url.searchParams.keys()].join().includes("@")) {
    throw new Error("its URL is malformed. In a password, write / ? # as %2F %3F %23");
  }
  return {
    host: unescape(url.hostname).replace(/^\[|\]$|\0/g, ""),
    port: url.port,
    dbname: unescape(url.pathname.slice(1)),
    user: unescape(url.username),
    password: unescape(url.password),
    sslmode: url.searchParams.get("ssl") === "true" ? "require" : undefined,
    ...Object.fromEntries(url.searchParams),
  };
}

/** Where psql looks for a root certificate that it was not given. */
export function usersRootCertificate(): string {
  return join(process.env.HOME ?? ".", ".postgresql", "root.crt");
}

/** Names a database whose address has been read, without its password. */
export function describeDatabase(url: string): string {
  if (!isPostgresUrl(url)) return `the database at ${url}`;
  const { host, port, dbname = "" } = postgresAddress(url);
  return `the database at ${host}:${port}/${dbname}`;
}
