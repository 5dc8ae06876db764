import { admin } from "./admin/commands.ts";

try {
  console.log(await admin(Deno.args));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  Deno.exit(1);
}
