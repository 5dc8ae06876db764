import { useEffect, useState } from "preact/hooks";

/** Renders the component again every `ms`, for something that counts down. 0 stops it. */
export function useTick(ms: number): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (ms === 0) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
}
