import type { JSX } from "preact";
import { practiceDays } from "@/core/calendar.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { startQuery } from "../address.ts";
import type { Session } from "../session.ts";

export function PracticeStart({ session }: { session: Session }): JSX.Element {
  const mode = session.loaded.value?.mode;
  const { first, last } = practiceDays(Date.now());

  function start(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    session.purpose.value = { practice: `${new FormData(event.currentTarget).get("day")}` };
    session.start({});
  }

  return (
    <Dialog title={`Practise ${mode?.title}`}>
      <p>Play the challenge of an earlier day. Practice goes on no board.</p>
      <form class="field-row" onSubmit={start}>
        <input
          type="date"
          name="day"
          aria-label="Day"
          required
          min={first}
          max={last}
          defaultValue={session.purpose.value.practice}
        />
        <button type="submit" class="button primary">Start</button>
      </form>
      <nav class="links" aria-label="More">
        <a href={startQuery(mode?.id ?? "")}>Play today's</a>
      </nav>
    </Dialog>
  );
}
