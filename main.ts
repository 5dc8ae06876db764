import manifest from "@/fresh.gen.ts";
import { createApp } from "@/host/app.ts";
import { openArcade } from "@/server/arcade.ts";
import { withArcade } from "@/server/http/context.ts";
import { readSettings } from "@/server/settings.ts";

const settings = readSettings(Deno.env.get);
const app = createApp(withArcade(manifest, await openArcade(settings)));

Deno.serve({
  port: settings.port,
  hostname: settings.host,
  automaticCompression: true,
  onListen: ({ hostname, port }) => console.log(`Replay Arcade is at http://${hostname}:${port}/`),
}, app);
