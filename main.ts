import { runCommand } from "@/cli/command.ts";
import { Listener } from "@/cli/serve/listener.ts";
import { stopWhenAsked } from "@/cli/serve/stop.ts";
import { welcome } from "@/cli/serve/welcome.ts";
import manifest from "@/fresh.gen.ts";
import { createApp } from "@/host/app.ts";
import { openArcade, stopLivePlay } from "@/server/arcade.ts";
import { withArcade } from "@/server/http/context.ts";

await runCommand(Deno.args, async (settings) => {
  const arcade = await openArcade(settings);
  const listener = new Listener(settings, createApp(withArcade(manifest, arcade)));
  stopWhenAsked(async () => {
    await Promise.all([listener.finish(), stopLivePlay(arcade)]);
    await arcade.db.destroy();
  });
  console.log(welcome({ ...settings, port: listener.port }));
});
