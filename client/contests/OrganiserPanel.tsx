import type { JSX } from "preact";
import type { Contest } from "@/schemas/contests.ts";
import { LinkToSend } from "../ui/LinkToSend.tsx";
import { ActionForm, ConfirmedAction } from "./ActionForm.tsx";
import { JoinCode } from "./JoinCode.tsx";
import { MomentField } from "./Moment.tsx";

interface Props {
  contest: Contest;
  /** What the title's field begins with. No update touches it. */
  typedTitle: string;
  settingsOpen: boolean;
}

/** It keeps its shape through every update, and stands before all that grows: no button moves. */
export function OrganiserPanel({ contest, typedTitle, settingsOpen }: Props): JSX.Element {
  const { joinUrl = "", screenUrl, locked, endsAt } = contest;
  return (
    <section class="organiser" aria-label="Run the contest">
      <div class="card">
        <JoinCode contest={contest} />
        <LinkToSend url={joinUrl} label="The link to join" />
        <a class="button" href={screenUrl} target="_blank" rel="noreferrer">Open the big screen</a>
        <NextStep key={contest.status} contest={contest} />
      </div>
      <div class="card">
        <div class="button-pair">
          <ActionForm action={locked ? "unlock" : "lock"}>
            <button key={locked} type="submit" class="button">
              {locked ? "Unlock the door" : "Lock the door"}
            </button>
          </ActionForm>
          {contest.you
            ? <a class="button" href="#rounds">Your rounds</a>
            : <a class="button" href={joinUrl}>Play too</a>}
        </div>
        <a class="button" href={`/api/contests/${contest.contest}?format=csv`} download>
          Download the standings
        </a>
        <details class="contest-settings" open={settingsOpen}>
          <summary>Title, end time, code and deleting</summary>
          <ActionForm action="retitle">
            <label class="labelled">
              <span>Title</span>
              <input name="title" defaultValue={typedTitle} required />
            </label>
            <button type="submit" class="button">Save title</button>
          </ActionForm>
          <ActionForm action="move-end">
            <MomentField name="endsAt" label="Ends" time={endsAt} />
            <button type="submit" class="button">Save end time</button>
          </ActionForm>
          <ConfirmedAction action="change-code" label="Change the code" yes="Yes, change it">
            The old code and link stop working. Those who have joined stay in.
          </ConfirmedAction>
          <ConfirmedAction action="delete" label="Delete the contest" yes="Yes, delete it">
            Its standings and replays go for everyone, for good.
          </ConfirmedAction>
        </details>
      </div>
    </section>
  );
}

function NextStep({ contest: { status, next } }: { contest: Contest }): JSX.Element {
  if (status === "upcoming") {
    return (
      <ActionForm action="start">
        <button type="submit" class="button primary">Start now</button>
      </ActionForm>
    );
  }
  if (status === "open") {
    return (
      <ConfirmedAction action="end" label="End now" yes="Yes, end it">
        Nobody can start another try. Those who are playing may finish.
      </ConfirmedAction>
    );
  }
  if (next) return <a class="button primary" href={`/contests/${next}`}>Open the next contest</a>;
  return (
    <ConfirmedAction primary action="repeat" label="Run it again" yes="Yes, set it up">
      A new contest with the same people and games. It waits for you to start it, and this result
      stays.
    </ConfirmedAction>
  );
}
