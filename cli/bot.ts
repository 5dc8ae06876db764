import { HELP } from "./bot/settings.ts";

console.log(HELP);
