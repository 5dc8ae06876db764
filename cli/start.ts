import { CHECKOUT } from "./checkout.ts";
import { launch } from "./launch.ts";

await launch(CHECKOUT, Deno.args);
