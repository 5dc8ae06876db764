import type { JSX } from "preact";
import { formatNumber } from "@/client/ui/format.ts";
import type { Streak } from "@/schemas/boards.ts";
import { Flame } from "../Flame.tsx";

export function StreakNote({ streak }: { streak: Streak | null }): JSX.Element {
  return (
    <p class="streak">
      <Flame lit={streak?.playedToday === true} />
      {streak?.current
        ? (
          <span>
            <strong>{formatNumber(streak.current)}-day streak.</strong>{" "}
            {streak.playedToday ? "Safe for today." : "Play one today to keep it."}
          </span>
        )
        : "Play one to start a streak."}
    </p>
  );
}
