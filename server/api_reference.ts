// Made when first asked for, since that plays every mode's example.

import { GAMES } from "@/game/catalog.ts";
import { ApiComponents } from "@/schemas/components.ts";
import { gameList } from "@/schemas/mode_reference.ts";
import { openApiDocument } from "@/schemas/openapi.ts";

interface ApiReference {
  components: ApiComponents;
  openApi: object;
}

let reference: ApiReference | undefined;
let games: string | undefined;

export function apiReference(): ApiReference {
  if (reference) return reference;
  const components = new ApiComponents(GAMES);
  return reference = { components, openApi: openApiDocument(components) };
}

export function gameListJson(): string {
  return games ??= JSON.stringify(gameList(GAMES));
}
