import manifest from "@/fresh.gen.ts";
import { createApp } from "@/host/app.ts";
import { openArcade } from "@/server/arcade.ts";
import { withArcade } from "@/server/http/context.ts";
import { runCommand } from "@/tools/cli/command.ts";
import { Listener } from "@/tools/cli/listener.ts";
import { stopWhenAsked } from "@/tools/cli/stop.ts";
import { welcome } from "@/tools/cli/welcome.ts";

await runCommand(Deno.args, async (settings) => {
  const arcade = await openArcade(settings);
  const listener = new Listener(settings, createApp(withArcade(manifest, arcade)));
  stopWhenAsked(async () => {
    await listener.finish();
    await arcade.db.destroy();
  });
  console.log(welcome({ ...settings, port: listener.port }));
});
