import type { TestArcade } from "./arcade.ts";

/** Meanwhile the arcade's clock runs so fast that no real-time run has to wait for it. */
export function hurry(site: TestArcade): Disposable {
  const timer = setInterval(() => site.wait(2000), 10);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}
