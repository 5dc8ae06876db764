// Real programs from the system, each on loopback and in a private folder.
import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Program } from "../cli/program.ts";

const FOLDERS = [...Deno.env.get("PATH")?.split(delimiter) ?? [], "/usr/sbin"];

export function pathOf(program: string): string {
  return FOLDERS.map((folder) => `${folder}/${program}`).find(existsSync) ?? program;
}

/** Whether to run the tests that need `programs`. In CI they always run, and so fail without. */
export function canTestWith(...programs: string[]): boolean {
  const missing = programs.filter((program) => pathOf(program) === program);
  if (missing.length === 0 || Deno.env.get("CI")) return true;
  console.warn(`Some tests are skipped: apt install ${missing.join(" ")} to run them.`);
  return false;
}

export function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Starts a server, and waits until it takes connections on `port`. */
export async function startService(command: string[], cwd: string, port: number): Promise<Program> {
  const service = new Program([pathOf(command[0]), ...command.slice(1)], cwd);
  const failed = service.ended.then(({ stderr }) => new Error(`${command[0]} ended: ${stderr}`));
  while (true) {
    using connection = await Deno.connect({ hostname: "127.0.0.1", port }).catch(() => null);
    if (connection) return service;
    const error = await Promise.race([failed, setTimeout(20)]);
    if (error) throw error;
  }
}

/** Writes `<name>.crt` and `<name>.key` for `host`, signed by itself or by the one named `issuer`. */
export async function makeCertificate(folder: string, name: string, host: string, issuer?: string) {
  const signing = issuer
    ? `-CA ${issuer}.crt -CAkey ${issuer}.key -addext basicConstraints=CA:FALSE`
    : "";
  const command = `openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2
    -subj /CN=${host} -addext subjectAltName=DNS:${host} -keyout ${name}.key -out ${name}.crt
    ${signing}`;
  await new Program(command.trim().split(/\s+/), folder).output();
}
