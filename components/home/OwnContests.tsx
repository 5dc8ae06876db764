import type { JSX } from "preact";
import type { ContestSummary } from "@/schemas/contests.ts";
import { modeTitle } from "../board_titles.ts";
import { GamePicture } from "../GamePicture.tsx";

const CONTESTS_SHOWN = 3;

/** Those that have not finished, the first to end first. */
export function OwnContests({ contests }: { contests: ContestSummary[] }): JSX.Element | null {
  const shown = contests.filter(({ status }) => status !== "finished")
    .sort((a, b) => a.endsAt.localeCompare(b.endsAt)).slice(0, CONTESTS_SHOWN);
  if (shown.length === 0) return null;
  return (
    <section class="card">
      <div class="heading-row">
        <h2>Your contests</h2>
        {shown.length < contests.length && (
          <a class="link" href="/contests">All {contests.length}</a>
        )}
      </div>
      <ul class="rows">
        {shown.map(({ contest, title, status, rounds, role }) => (
          <li key={contest}>
            <GamePicture game={rounds[0].game} />
            <span class="grow">
              <strong>
                <bdi>{title}</bdi>
              </strong>
              <small class="quiet">
                {status === "open" ? "Open now" : "Not started yet"} ·{" "}
                {rounds.length > 1 ? `${rounds.length} rounds` : modeTitle(rounds[0])}
              </small>
            </span>
            <a
              class={status === "open" ? "button primary" : "button"}
              href={`/contests/${contest}`}
            >
              {status === "open" && role === "member" ? "Play" : "Open"}
              <span class="unseen">{title}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
