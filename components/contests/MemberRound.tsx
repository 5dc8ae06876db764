import type { JSX } from "preact";
import { ActionForm, ConfirmedAction } from "@/client/contests/ActionForm.tsx";
import { type RoundInfo, roundTitle } from "@/client/contests/rounds.ts";
import { describeTriesLeft, formatCount, formatPlace } from "@/client/contests/words.ts";
import { formatNumber } from "@/client/ui/format.ts";
import type { Member, RoundResult } from "@/schemas/contests.ts";

interface Props {
  info: RoundInfo;
  round: number;
  tries: Member["rounds"][number];
  best: RoundResult | null;
}

/** What the organiser sees of one member's round, and can do about it. */
export function MemberRound({ info, round, tries, best }: Props): JSX.Element {
  const { triesSpent, triesLeft } = tries;
  return (
    <section class="card" style={`--accent:${info.accent}`}>
      <h2>{roundTitle(info)}</h2>
      <p class="quiet">
        {formatCount(triesSpent, "try", "tries")} used · {describeTriesLeft(triesLeft)}
      </p>
      {best && (
        <p>
          Best run: {formatNumber(best.score)}, {formatPlace(best.rank)}{" "}
          <a class="link" href={`/replay/${best.run}`}>Watch</a>
        </p>
      )}
      {triesLeft !== null && (
        <ActionForm action="give-back" fields={{ round, triesLeft }}>
          <button type="submit" class="button" disabled={triesSpent === 0}>Give a try back</button>
        </ActionForm>
      )}
      {best && (
        <ConfirmedAction
          action="remove-run"
          fields={{ run: best.run }}
          label="Remove this run"
          yes="Yes, remove the run"
        >
          Their next best run counts instead, if they have one.
        </ConfirmedAction>
      )}
    </section>
  );
}
