import { type ComponentType, h, hydrate } from "preact";

/** Runs in the browser: brings every server-rendered copy of an island to life. */
export function hydrateIsland(file: string, island: ComponentType): void {
  for (const element of document.querySelectorAll<HTMLElement>(`[data-island="${file}"]`)) {
    hydrate(h(island, JSON.parse(element.dataset.props ?? "{}")), element);
  }
}
