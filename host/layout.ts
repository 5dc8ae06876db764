// Where the build puts things for the server to find.

/** Under `static/`, and so also a URL path. */
export const BUILD_PATH = "/build/";

export const SCRIPTS_PATH = `${BUILD_PATH}js/`;

export const ISLAND_INDEX = `static${BUILD_PATH}islands.json`;

/** For each island's file: its entry script's URL, then those of the scripts that it imports. */
export type IslandIndex = Record<string, string[]>;
