import { admin } from "./admin/commands.ts";
import { messageOf } from "./command.ts";

try {
  console.log(await admin(Deno.args));
} catch (error) {
  console.error(messageOf(error));
  Deno.exit(1);
}
