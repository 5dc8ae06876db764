import type { JSX } from "preact";
import type { Contest, Member } from "@/schemas/contests.ts";
import { nextRound } from "./rounds.ts";
import { formatCount, formatPlace } from "./words.ts";

export function YourPlace({ contest, you }: { contest: Contest; you: Member }): JSX.Element {
  const { standings, status, memberCount, final } = contest;
  const own = standings.find(({ player }) => player.id === you.player.id);
  const name = <bdi>{you.player.name}</bdi>;
  if (!own) {
    const advice = {
      upcoming: "The games open here as soon as it starts.",
      open: "Set a score to take your place.",
      finished: nextRound(contest) === undefined
        ? "Time ran out before you set a score."
        : "Finish your try: it still counts.",
    }[status];
    return (
      <section class="card your-place" aria-live="polite">
        <div>
          <h2>You are in, {name}</h2>
          <p class="quiet">{advice}</p>
        </div>
      </section>
    );
  }
  const ahead = standings.findLast(({ points }) => points > own.points);
  const shared = standings.some((other) => other !== own && other.rank === own.rank);
  const leading = final
    ? shared ? "You share the win!" : "You won!"
    : shared
    ? "You share the lead."
    : "You are in the lead.";
  return (
    <section class="card your-place" aria-live="polite">
      <p class="place" data-rank={own.rank}>
        <strong>{formatPlace(own.rank)}</strong> <small>of {memberCount}</small>
      </p>
      <div>
        <h2>{name} · {formatCount(own.points, "point")}</h2>
        <p class="quiet">
          {ahead
            ? (
              <>
                <bdi>{ahead.player.name}</bdi> {final ? "finished" : "is"}{" "}
                {formatCount(ahead.points - own.points, "point")} ahead.
              </>
            )
            : leading}
        </p>
      </div>
    </section>
  );
}
