import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatMoment, toFieldValue, useInBrowser } from "./moments.ts";

export function Moment({ time }: { time: string }): JSX.Element {
  return <time dateTime={time}>{formatMoment(time, useInBrowser())}</time>;
}

interface FieldProps {
  name: string;
  label: string;
  /** What it holds until something is typed. */
  time?: string;
  /** Says what leaving it empty means. */
  whenEmpty?: string;
}

/** Sends the moment typed, in UTC. Without JavaScript it is typed in UTC too, and says so. */
export function MomentField({ name, label, time, whenEmpty }: FieldProps): JSX.Element {
  const local = useInBrowser();
  const [typed, setTyped] = useState<string>();
  const value = typed ?? (time ? toFieldValue(time, local) : "");
  // The hour that a clock change repeats has two moments, so an untouched field keeps its own.
  const moment = typed === undefined ? time : value && new Date(value).toJSON();
  return (
    <div class="labelled">
      <label>
        <span>{local ? label : `${label}, in UTC`}</span>
        <input
          type="datetime-local"
          name={local ? undefined : name}
          value={value}
          max="9999-12-31T23:59"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {local && <input type="hidden" name={name} value={moment ?? ""} />}
      <small class="quiet">{moment ? local && formatMoment(moment, true) : whenEmpty}</small>
    </div>
  );
}
