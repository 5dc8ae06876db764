import type { JSX } from "preact";
import { recall, remember } from "../../preferences.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { formatNumber } from "../../ui/format.ts";
import { startQuery } from "../address.ts";
import { exitUrl } from "../purpose.ts";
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

  if (Object.keys(session.purpose.value).length > 0) {
    return <PurposeStart session={session} note={note} />;
  }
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

/** A race or a try has its mode and options settled. */
function PurposeStart({ session, note }: { session: Session; note?: string }): JSX.Element {
  const { mode, ui } = session.loaded.value ?? {};
  const rival = session.ghost.value?.replay;
  const ghost = ui?.mode.stepMs
    ? "Their ghost plays beside you, and cannot touch you."
    : "You see their pace, move for move.";
  return (
    <Dialog
      title={rival ? `Beat ${formatNumber(rival.score)}` : `${session.game.title} ${mode?.title}`}
    >
      {note && <p class="warning" role="status">{note}</p>}
      <p>
        {rival
          ? `The same field that ${rival.player.name} had. ${ghost}`
          : "Everyone in the contest gets the same field."}
      </p>
      <p class="quiet">
        {rival ? "A race goes on no board." : "Start uses one try. Your best counts."}
      </p>
      <button type="button" class="button primary large" onClick={() => session.start({})}>
        Start
      </button>
      <Help lines={ui?.help} />
      <nav class="links" aria-label="More">
        {rival
          ? <a href={startQuery(mode?.id ?? "")}>Play on your own</a>
          : <a href={exitUrl(session.purpose.value)}>Back to the contest</a>}
      </nav>
    </Dialog>
  );
}
