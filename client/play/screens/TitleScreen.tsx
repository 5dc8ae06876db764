import type { JSX } from "preact";
import { lastClosedDay } from "@/core/calendar.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { SettingsMenu } from "../../ui/SettingsMenu.tsx";
import { startQuery } from "../address.ts";
import type { Session } from "../session.ts";
import { OptionFields } from "./OptionFields.tsx";

/** A game's logo, one big Play, and then its modes, over a recording of the game being played. */
export function TitleScreen({ session, note }: { session: Session; note?: string }): JSX.Element {
  const { game } = session;
  const { mode: chosen, ui } = session.loaded.value ?? {};
  const options = (chosen?.options ?? []).map((option) => ({
    ...option,
    choices: option.choices.filter(({ value }) => ui?.offers?.(option.id, value) ?? true),
  }));

  const start = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)];
    session.start(Object.fromEntries(fields.map(([name, value]) => [name, `${value}`])));
  };

  return (
    <Dialog title={game.title} kind="title" emblem={`/pictures/${game.id}.svg`}>
      {note && <p class="warning" role="status">{note}</p>}
      <form onSubmit={start}>
        <p class="chosen-mode">
          <strong>{chosen?.title}</strong> <span>{chosen?.description}</span>
        </p>
        <OptionFields game={game.id} options={options} />
        <button type="submit" class="button primary large">Play</button>
      </form>
      <nav class="modes" aria-label="Mode">
        {game.modes.map((mode) => (
          <a
            key={mode.id}
            href={startQuery(mode.id)}
            title={mode.description}
            aria-current={mode === chosen}
          >
            {mode.title}
          </a>
        ))}
        {game.versus && <a href={`/match/new?game=${game.id}`}>Play a friend</a>}
        {game.pages?.map(({ id, title }) => <a key={id} href={`/play/${game.id}/${id}`}>{title}
        </a>)}
        {chosen?.daily && (
          <a href={startQuery(chosen.id, { practice: lastClosedDay(Date.now()) })}>
            Practise earlier days
          </a>
        )}
      </nav>
      <SettingsMenu />
    </Dialog>
  );
}
