import type { JSX } from "preact";
import { Countdown } from "@/client/contests/Countdown.tsx";
import { OrganiserPanel } from "@/client/contests/OrganiserPanel.tsx";
import { Podium } from "@/client/contests/Podium.tsx";
import { RoundCards } from "@/client/contests/RoundCards.tsx";
import type { RoundInfo } from "@/client/contests/rounds.ts";
import { Schedule } from "@/client/contests/Schedule.tsx";
import { Standings } from "@/client/contests/Standings.tsx";
import { useContest } from "@/client/contests/use_contest.ts";
import { YourPlace } from "@/client/contests/YourPlace.tsx";
import type { Contest } from "@/schemas/contests.ts";

export interface ContestPageProps {
  first: Contest;
  rounds: RoundInfo[];
  /** A form of the organiser's that was refused, to be put right. */
  refused?: { reason: string; title?: string };
}

export default function ContestPage({ first, rounds, refused }: ContestPageProps): JSX.Element {
  const live = useContest(first);
  const { contest } = live;
  const { title, role, you, final, next } = contest;
  return (
    <div class="contest" data-role={role}>
      <header>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <p class="quiet">
          <Schedule {...contest} />
        </p>
        <Countdown {...live} />
      </header>
      {refused && <p class="warning" role="alert">{refused.reason}</p>}
      {role === "organiser" && (
        <OrganiserPanel
          contest={contest}
          typedTitle={refused?.title ?? first.title}
          settingsOpen={refused !== undefined}
        />
      )}
      <div class="contest-play">
        {next && role === "member" && (
          <a class="button primary large" href={`/contests/${next}`}>On to the next contest</a>
        )}
        {you && <YourPlace contest={contest} you={you} />}
        {final && (
          <section class="card" aria-label="Result">
            <Podium standings={contest.standings} />
          </section>
        )}
        <RoundCards contest={contest} rounds={rounds} />
      </div>
      <Standings contest={contest} rounds={rounds} />
    </div>
  );
}
