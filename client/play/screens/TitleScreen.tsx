import type { JSX } from "preact";
import { recall, remember } from "../../preferences.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { SettingsMenu } from "../../ui/SettingsMenu.tsx";
import { startQuery } from "../address.ts";
import type { Session } from "../session.ts";

/** A game's logo, one big Play, and then its modes, over a recording of the game being played. */
export function TitleScreen({ session, note }: { session: Session; note?: string }): JSX.Element {
  const { game } = session;
  const { mode: chosen, ui } = session.loaded.value ?? {};

  const start = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)];
    for (const [name, value] of fields) remember(`${game.id}-${name}`, `${value}`);
    session.start(Object.fromEntries(fields.map(([name, value]) => [name, `${value}`])));
  };

  return (
    <Dialog title={game.title} kind="title" emblem={`/pictures/${game.id}.svg`}>
      {note && <p class="warning" role="status">{note}</p>}
      <form onSubmit={start}>
        <p class="chosen-mode">
          <strong>{chosen?.title}</strong> <span>{chosen?.description}</span>
        </p>
        <div class="options">
          {chosen?.options?.map(({ id, title, choices }) => (
            <label key={id}>
              {title}
              <select name={id}>
                {choices.filter(({ value }) => ui?.offers?.(id, value) ?? true).map((
                  { value, title },
                ) => (
                  <option
                    key={value}
                    value={value}
                    selected={`${value}` === recall(`${game.id}-${id}`)}
                  >
                    {title}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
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
      </nav>
      <SettingsMenu />
    </Dialog>
  );
}
