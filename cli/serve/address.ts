/** Whether listening on `host` means listening on every network interface. */
export function isEveryInterface(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** As written in a URL, where an IPv6 address needs brackets. */
export function hostAndPort(host: string, port: number): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}
