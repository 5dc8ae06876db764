import type { JSX } from "preact";
import { recall, remember } from "../../preferences.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { startQuery } from "../address.ts";
import type { Session } from "../session.ts";
import { Help } from "./Help.tsx";

export function StartDialog({ session, note }: { session: Session; note?: string }): JSX.Element {
  const { game } = session;
  const loaded = session.loaded.value;
  const chosen = loaded?.mode;

  const start = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)];
    for (const [name, value] of fields) remember(`${game.id}-${name}`, `${value}`);
    session.start(Object.fromEntries(fields.map(([name, value]) => [name, `${value}`])));
  };

  return (
    <Dialog title={game.title}>
      {note && <p class="warning" role="status">{note}</p>}
      <nav class="modes" aria-label="Mode">
        {game.modes.map((mode) => (
          <a key={mode.id} href={startQuery(mode.id)} aria-current={mode === chosen}>
            <strong>{mode.title}</strong> <span>{mode.description}</span>
          </a>
        ))}
        {game.versus && (
          <a href={`/match/new?game=${game.id}`}>
            <strong>Online</strong> <span>Play a friend by link, live or a move a day.</span>
          </a>
        )}
      </nav>
      <form onSubmit={start}>
        <div class="options">
          {chosen?.options?.map(({ id, title, choices }) => (
            <label key={id}>
              {title}
              <select name={id}>
                {choices.filter(({ value }) => loaded?.ui.offers?.(id, value) ?? true).map((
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
        <button type="submit" class="button primary large">Start</button>
      </form>
      <Help lines={loaded?.ui.help} />
    </Dialog>
  );
}
