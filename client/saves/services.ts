import { type Api, api } from "../api.ts";
import { browserStorage } from "./browser_storage.ts";
import type { DeviceStorage } from "./copy_store.ts";

/** All that saving needs of the world. */
export interface SaveServices {
  api: Api;
  storage: DeviceStorage;
  wait(ms: number): Promise<void>;
}

export function browserServices(): SaveServices {
  return {
    api,
    storage: browserStorage(),
    wait: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
  };
}
