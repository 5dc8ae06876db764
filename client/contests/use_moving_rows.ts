import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../reduced_motion.ts";

const MOVE = { duration: 700, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/** After each render, glides a list's children from where they were to where they are now. */
export function useMovingRows(): RefObject<HTMLOListElement> {
  const list = useRef<HTMLOListElement>(null);
  const places = useRef(new WeakMap<Element, [number, number]>()).current;
  useLayoutEffect(() => {
    if (reducedMotion().matches) return;
    for (const row of list.current?.querySelectorAll("li") ?? []) {
      const { offsetLeft, offsetTop } = row;
      const [left, top] = places.get(row) ?? [offsetLeft, offsetTop];
      places.set(row, [offsetLeft, offsetTop]);
      if (left === offsetLeft && top === offsetTop) continue;
      row.animate({ translate: [`${left - offsetLeft}px ${top - offsetTop}px`, "0 0"] }, MOVE);
    }
  });
  return list;
}
