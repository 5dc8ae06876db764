import { readFileSync } from "node:fs";
import type { ConnectionOptions } from "node:tls";
import type { PostgresAddress } from "./address.ts";

/** The ways to connect that `sslmode` allows, in the order that psql tries them. False is plain. */
export function tlsChoices(address: PostgresAddress): (ConnectionOptions | false)[] {
  const { host, sslmode, sslrootcert, sslcert, sslkey } = address;
  if (sslmode === "disable" || host.startsWith("/")) return [false];

  const [ca, cert, key] = [sslrootcert, sslcert, sslkey]
    .map((file) => file && readFileSync(file, "utf8"));
  if (sslmode === "verify-full") return [{ ca, cert, key }];

  // Given a root certificate, every mode checks who signed the server's, but not whom it names.
  const tls = {
    ca,
    cert,
    key,
    rejectUnauthorized: Boolean(ca),
    checkServerIdentity: () => undefined,
  };
  if (sslmode === "allow") return [false, tls];
  return sslmode === "prefer" ? [tls, false] : [tls];
}
