import type { Settings } from "@/server/settings.ts";
import { hostAndPort, isEveryInterface } from "./address.ts";

const LOOPBACK = /^(localhost$|127\.|::1$)/;

/** What the server says once it listens. Programs read its address from the first line. */
export function welcome({ host, port, onDenoDeploy }: Settings): string {
  if (onDenoDeploy) return `Replay Arcade is at ${url(host, port)}`;
  const ownHost = isEveryInterface(host) ? "127.0.0.1" : host;
  return `Replay Arcade is at ${url(ownHost, port)}\n${adviceForPhones(host, port)}`;
}

function adviceForPhones(host: string, port: number): string {
  if (LOOPBACK.test(host)) {
    return "To let phones on the same network in, start it with --host 0.0.0.0";
  }
  const urls = (isEveryInterface(host) ? lanAddresses() : [host]).map((lan) => url(lan, port));
  return urls.length > 0
    ? `Phones on the same network can open ${urls.join(" or ")}`
    : "Phones can join once this machine is on a network.";
}

function lanAddresses(): string[] {
  return Deno.networkInterfaces()
    .filter(({ family, address }) => family === "IPv4" && !LOOPBACK.test(address))
    .map(({ address }) => address);
}

function url(host: string, port: number): string {
  return `http://${hostAndPort(host, port)}/`;
}
