// Serves the same manifest on the real Fresh. It needs deno.land, so no check or test covers it.
// The deno.json beside this file resolves the server; Fresh bundles islands with the root one.
import { start } from "$fresh/server.ts";
import manifest from "@/fresh.gen.ts";
import { openArcade } from "@/server/arcade.ts";
import { withArcade } from "@/server/http/context.ts";
import { readSettings } from "@/server/settings.ts";

const settings = readSettings(Deno.env.get);
await start(withArcade(manifest, await openArcade(settings)), {
  server: { port: settings.port, hostname: settings.host },
});
