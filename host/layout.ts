// Where the build puts things for the server to find.

/** Under `static/`, and so also a URL path. */
export const BUILD_PATH = "/build/";

/** Each name in here holds the hash of the file's content, so two releases never share one. */
export const HASHED_PATH = `${BUILD_PATH}v/`;

export const SERVICE_WORKER = `${BUILD_PATH}service_worker.js`;

export const BUILD_INDEX = `static${BUILD_PATH}index.json`;

export interface BuildIndex {
  /** The script of each island, by its file. */
  islands: Record<string, string>;
  /** The hashed URL of each stylesheet and worker, by its plain one. */
  assets: Record<string, string>;
}
