import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Countdown } from "@/client/contests/Countdown.tsx";
import { JoinCode } from "@/client/contests/JoinCode.tsx";
import { useInBrowser } from "@/client/contests/moments.ts";
import { Podium, RunnersUp } from "@/client/contests/Podium.tsx";
import { type RoundInfo, roundTitle } from "@/client/contests/rounds.ts";
import { Arrivals, ScreenStandings } from "@/client/contests/ScreenNames.tsx";
import { useContest } from "@/client/contests/use_contest.ts";
import { WinningRuns } from "@/client/contests/WinningRuns.tsx";
import { formatCount } from "@/client/contests/words.ts";
import { FullscreenButton } from "@/client/play/screens/FullscreenButton.tsx";
import { Action } from "@/client/ui/Action.tsx";
import { loadUi } from "@/game/load_ui.ts";
import type { Contest } from "@/schemas/contests.ts";

export interface ContestScreenProps {
  first: Contest;
  rounds: RoundInfo[];
  screenKey?: string;
}

export default function ContestScreen(props: ContestScreenProps): JSX.Element {
  const { first, rounds, screenKey } = props;
  const live = useContest(first, screenKey);
  const { contest } = live;
  const inBrowser = useInBrowser();
  const { title, status, final, next, memberCount, playingCount } = contest;
  // Someone who walked away in mid-try would keep the room waiting for ten minutes.
  const [hurriedEnd, setHurriedEnd] = useState<string>();
  const showsPodium = final || hurriedEnd === contest.endsAt;
  const stage = status === "upcoming" ? "arrivals" : showsPodium ? "podium" : "standings";

  useEffect(() => {
    if (next && !first.next) location.replace(`/contests/${next}/screen${location.search}`);
  }, [next]);

  return (
    <main class="big-screen" data-stage={stage}>
      <header>
        <div class="grow">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          <p class="quiet">
            {formatCount(memberCount, "player")} · {playingCount > 0 && !final
              ? `${playingCount} playing now`
              : rounds.map(roundTitle).join(" · ")}
          </p>
        </div>
        {status === "open" && <JoinCode contest={contest} />}
        {status === "finished" && !showsPodium && (
          <Action run={() => setHurriedEnd(contest.endsAt)}>Show the podium now</Action>
        )}
        <Countdown {...live} />
        {inBrowser && <FullscreenButton />}
      </header>
      {stage === "arrivals" && <JoinCode contest={contest} />}
      {stage === "arrivals" && <Arrivals contest={contest} />}
      {stage === "standings" && <ScreenStandings contest={contest} />}
      {stage === "podium" && (
        <div class="screen-result">
          <div>
            <Podium standings={contest.standings} />
            <RunnersUp standings={contest.standings} />
          </div>
          {final && (
            <WinningRuns contest={contest} rounds={rounds} screenKey={screenKey} loadUi={loadUi} />
          )}
        </div>
      )}
    </main>
  );
}
