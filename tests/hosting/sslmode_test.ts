import assert from "node:assert/strict";
import { sql } from "kysely";
import { openDatabase } from "@/db/database.ts";
import { Program } from "../cli/program.ts";
import { Postgres, postgresTest, USER } from "../support/postgres.ts";
import { canTestWith, freePort, makeCertificate } from "./services.ts";

const IS_ENCRYPTED = "select ssl from pg_stat_ssl where pid = pg_backend_pid()";

async function ours(url: string) {
  await using db = await openDatabase(url).catch(() => null);
  if (!db) return "refused";
  return (await sql.raw<{ ssl: boolean }>(IS_ENCRYPTED).execute(db)).rows[0].ssl ? "t" : "f";
}

async function psqls(url: string) {
  const { code, stdout } = await new Program(["psql", "-XAtc", IS_ENCRYPTED, url], ".").ended;
  return code === 0 ? stdout.trim() : "refused";
}

if (canTestWith("openssl", "psql")) {
  postgresTest("every sslmode connects, encrypts and refuses where psql does", async () => {
    const postgres = await Postgres.create();
    const { folder } = postgres;
    await makeCertificate(folder, "root", "root.test");
    await makeCertificate(folder, "stranger", "localhost");
    await makeCertificate(folder, "signed", "localhost", "root");
    for (const name of ["stranger", "signed"]) {
      if (USER.uid) await Deno.chown(`${folder}/${name}.key`, USER.uid, USER.gid);
    }
    await Deno.writeTextFile(`${folder}/only_tls.conf`, "hostssl all all 127.0.0.1/32 trust");
    const tls = (name: string) =>
      `-c ssl=on -c ssl_cert_file=${folder}/${name}.crt -c ssl_key_file=${folder}/${name}.key`;
    const queries = ["", "disable", "allow", "prefer", "require", "verify-ca", "verify-full"]
      .flatMap((mode) =>
        [[], [`sslrootcert=${folder}/root.crt`]].map((root) =>
          [...mode ? [`sslmode=${mode}`] : [], ...root].join("&")
        )
      );

    const outcomes = new Set();
    const onlyTls = `${tls("signed")} -c hba_file=${folder}/only_tls.conf`;
    for (const options of ["", tls("stranger"), onlyTls]) {
      const port = freePort();
      await postgres.stop("fast");
      await postgres.start(`-h 127.0.0.1 -p ${port} ${options}`);
      // The certificates name only the first.
      for (const host of ["localhost", "127.0.0.1"]) {
        for (const query of queries) {
          const url = `postgres://arcade@${host}:${port}/migrated?${query}`;
          const [actual, expected] = await Promise.all([ours(url), psqls(url)]);
          assert.equal(actual, expected, `${url} on "${options}"`);
          outcomes.add(actual);
        }
      }
    }
    assert.equal(outcomes.size, 3);
  });
}
