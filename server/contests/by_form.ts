// Turns the contest pages' forms into what the API's requests do.

import { DAY_MS, isoTime } from "@/core/calendar.ts";
import {
  type MemberForm,
  type NewContestForm,
  type OrganiserForm,
  PRESETS,
} from "@/schemas/contest_forms.ts";
import { type Contest, CONTEST_LIMITS, ContestChange, ContestRequest } from "@/schemas/contests.ts";
import { RenameRequest } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { Refusal } from "../refusal.ts";
import { validate } from "../validate.ts";
import { type ContestPlan, planContest, repeatContest } from "./creating.ts";
import * as organising from "./organising.ts";

/** How long a contest waits for "Start now" before it starts by itself. */
const WAITS_MS = 7 * DAY_MS;
const MINUTE_MS = 60_000;

/** A time field's moment, if it holds one. It lacks a zone only without JavaScript, and is then UTC. */
export function typedMoment(text: string): string | undefined {
  if (!/^\d{4}-\d\d-\d\dT/.test(text)) return undefined;
  return new Date(text.endsWith("Z") ? text : `${text}Z`).toJSON() ?? undefined;
}

function requiredMoment(text: string, which: "start" | "end"): string {
  const moment = typedMoment(text);
  if (!moment) throw new Refusal("invalid_request", `Pick a day and a time for the ${which}.`);
  return moment;
}

export function planByForm(arcade: Arcade, form: NewContestForm): ContestPlan {
  const rounds = Object.keys(form).filter((name) => name.includes("/")).map((name) => {
    const [game, mode] = name.split("/");
    return { game, mode };
  });
  if (rounds.length === 0 || rounds.length > CONTEST_LIMITS.rounds) {
    throw new Refusal("invalid_request", `Tick from 1 to ${CONTEST_LIMITS.rounds} games.`);
  }
  const latestStart = arcade.now() + WAITS_MS;
  const times = form.when === "own"
    ? {
      startsAt: form.startsAt ? requiredMoment(form.startsAt, "start") : "now",
      endsAt: requiredMoment(form.endsAt, "end"),
    }
    : {
      startsAt: isoTime(latestStart),
      endsAt: isoTime(latestStart + PRESETS[form.when].minutes * MINUTE_MS),
    };
  const request = {
    ...times,
    title: form.title,
    rounds,
    tries: form.tries ? Number(form.tries) : null,
    madeUpNames: form.names === "given",
    key: form.nonce,
  };
  return planContest(arcade, validate(ContestRequest, request));
}

/** Returns the path of the page to show next. */
export async function organiseByForm(
  arcade: Arcade,
  contest: Contest,
  organiserId: string,
  { action, title, endsAt }: OrganiserForm,
): Promise<string> {
  const id = contest.contest;
  const change = (asked: ContestChange): Promise<void> =>
    organising.changeContest(arcade, id, organiserId, validate(ContestChange, asked));
  switch (action) {
    case "start":
      if (contest.status === "upcoming") await change(startingNow(contest, arcade.now()));
      break;
    case "end":
      await change({ endsAt: "now" });
      break;
    case "lock":
    case "unlock":
      await change({ locked: action === "lock" });
      break;
    case "retitle":
      await change({ title });
      break;
    case "move-end":
      await change({ endsAt: futureEnd(endsAt, arcade.now()) });
      break;
    case "change-code":
      await organising.changeCode(arcade, id, organiserId);
      break;
    case "repeat": {
      const startsAt = isoTime(arcade.now() + WAITS_MS);
      return `/contests/${await repeatContest(arcade, id, organiserId, { startsAt })}`;
    }
    case "delete":
      await organising.deleteContest(arcade, id, organiserId);
      return "/contests";
  }
  return `/contests/${id}`;
}

/** It lasts as long as was planned. */
function startingNow({ startsAt, endsAt }: Contest, now: number): ContestChange {
  return { startsAt: "now", endsAt: isoTime(now + Date.parse(endsAt) - Date.parse(startsAt)) };
}

/** A slip of the hour must not end the contest unasked. */
function futureEnd(text: string, now: number): string {
  const end = requiredMoment(text, "end");
  if (Date.parse(end) > now) return end;
  throw new Refusal(
    "invalid_request",
    "That end has passed already. To stop at once, use End now.",
  );
}

export function changeMemberByForm(
  arcade: Arcade,
  id: string,
  organiserId: string,
  playerId: string,
  form: MemberForm,
): Promise<void> {
  switch (form.action) {
    case "rename": {
      const { name } = validate(RenameRequest, { name: form.name });
      return organising.renameMember(arcade, id, organiserId, playerId, name);
    }
    case "remove":
      return organising.removeMember(arcade, id, organiserId, playerId);
    case "remove-run":
      return organising.removeRun(arcade, id, organiserId, form.run);
    case "give-back":
      return organising.giveTryBack(arcade, id, organiserId, playerId, form);
  }
}
