import assert from "node:assert/strict";
import { postgresAddress, readAddress } from "@/db/address.ts";

Deno.test("the usual spellings of a SQLite file are read, and then read as themselves", () => {
  const paths = {
    "data/arcade.db": "data/arcade.db",
    "C:\\arcade.db": "C:\\arcade.db",
    "backup-2027-01-02T13:00.db": "backup-2027-01-02T13:00.db",
    "./file:arcade.db": "./file:arcade.db",
    "file:arcade.db": "arcade.db",
    "file:./my%20arcade.db": "./my arcade.db",
    "file:/srv/arcade.db": "/srv/arcade.db",
    "file:///srv/arcade.db": "/srv/arcade.db",
    "file://localhost/srv/arcade.db": "/srv/arcade.db",
    "sqlite:arcade.db": "arcade.db",
    "sqlite3:/srv/arcade.db": "/srv/arcade.db",
    "sqlite://data/arcade.db": "data/arcade.db",
    "sqlite:///./arcade.db": "./arcade.db",
    "sqlite:////srv/arcade.db": "/srv/arcade.db",
    "~/arcade.db": `${Deno.env.get("HOME")}/arcade.db`,
  };
  for (const [text, path] of Object.entries(paths)) {
    assert.deepEqual([readAddress(text), readAddress(path)], [path, path]);
  }
});

Deno.test("both of psql's spellings lead to the same place", () => {
  const place = { host: "db", port: 6543, user: "me", password: "it's a/b+c", dbname: "arcade" };
  for (
    const text of [
      "postgres://me:it's%20a%2Fb+c@db:6543/arcade",
      "postgresql://me:it's%20a%2Fb+c@/arcade?host=db&port=6543",
      "host=db port = 6543 user=me password='it\\'s a/b+c' dbname=arcade",
    ]
  ) {
    assert.partialDeepStrictEqual(postgresAddress(readAddress(text)), place);
  }
  assert.equal(postgresAddress("postgres://[::1]/arcade").host, "::1");
  assert.equal(postgresAddress("postgres://%2Frun%2Fpg/arcade").host, "/run/pg");
});

Deno.test("any other address is refused by name, without its password", () => {
  const reasons = {
    ":memory:": /":memory:" would lose/,
    "file::memory:": /":memory:" would lose/,
    "file:arcade.db?mode=ro": /no options/,
    "sqlite:": /starts with "sqlite:"/,
    "sqlite:///data/arcade.db": /\.\/data\/arcade\.db to some and \/data\/arcade\.db/,
    "~me/arcade.db": /starts with "~"/,
    "$HOME/arcade.db": /starts with "\$"/,
    "mysql://me:hunter2@db/arcade": /starts with "mysql:"/,
    "postgres:/me:hunter2@db/arcade": /starts with "postgres:"/,
    "me:hunter2@db/arcade": /must be a postgres/,
    "db.test:5432/arcade": /must be a postgres/,
    "Host=db;Password=hunter2": /as for psql/,
    "host=db;password=hunter2": /as for psql/,
    "postgres://me:12/hunter2@db/arcade": /malformed/,
    "postgres://me:hunter2@one,two/arcade": /one host/,
    "postgres://me:hunter2@db/arcade?sslmode=yes": /sslmode "yes"/,
  };
  for (const [text, reason] of Object.entries(reasons)) {
    assert.throws(() => readAddress(text), { message: reason }, text);
    assert.throws(() => readAddress(text), { message: /^(?!.*hunter2)/ }, text);
  }
});
