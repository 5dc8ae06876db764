import { arcade, blitz, oneLoop, practice } from "./api/arcade.ts";
import { classic } from "./api/classic.ts";

export const MODE_APIS = { classic, blitz, arcade, daily: oneLoop, practice };
