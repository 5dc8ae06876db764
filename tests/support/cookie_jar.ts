import type { TestArcade } from "./arcade.ts";

export const FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0";

/** A browser without pages. Like a real one, it sends its cookies to every arcade on the host. */
export class CookieJar {
  constructor(readonly cookies = new Map<string, string>()) {}

  /** The same cookies, as a request has them that is sent before another's answer arrives. */
  copy(): CookieJar {
    return new CookieJar(new Map(this.cookies));
  }

  async send(site: TestArcade, method: string, path: string, body?: string | URLSearchParams) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const headers = { cookie, "user-agent": FIREFOX };
    const response = await site.fetch(path, { method, body, headers });
    for (const header of response.headers.getSetCookie()) {
      const [name, value] = header.split(";")[0].split("=");
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const { status } = response;
    return { status, location: response.headers.get("location"), text: await response.text() };
  }

  /** Starts a run, and returns the id of the player that it is for. */
  async start(site: TestArcade): Promise<string> {
    await this.send(site, "POST", "/api/runs", JSON.stringify({ game: "snake", mode: "slow" }));
    return await this.playerId(site);
  }

  async playerId(site: TestArcade) {
    return JSON.parse((await this.send(site, "GET", "/api/player")).text).id;
  }

  submit(site: TestArcade, path: string, fields: Record<string, string>) {
    return this.send(site, "POST", path, new URLSearchParams(fields));
  }
}
