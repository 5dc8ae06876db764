import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Action } from "../../ui/Action.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { formatDuration, formatNumber } from "../../ui/format.ts";
import { nameInText } from "../../ui/player_words.ts";
import { exitUrl } from "../purpose.ts";
import type { SavedRun } from "../saved_run.ts";
import type { Session } from "../session.ts";
import { ScoreCards } from "./ScoreCards.tsx";

const PENDING = {
  saved: "",
  saving: "Checking the score…",
  device: "Offline. The result is kept in this browser, and is sent as soon as it can be.",
  unsaved: "Offline, and this browser stores nothing. Keep this tab open until the result is sent.",
};

interface Props {
  session: Session;
  run: SavedRun;
}

export function EndDialog({ session, run }: Props): JSX.Element {
  const { active, sync: { copy, status } } = run;
  const result = run.sync.result.value;
  const rival = session.ghost.value?.replay;
  // What only a result has comes from the server, like the result itself.
  const [more, setMore] = useState<typeof import("./ResultParts.tsx")>();
  useEffect(() => {
    if (!result) return;
    session.library.dismiss(result.run);
    session.bests.load(result.player.id);
    import("./ResultParts.tsx").then(setMore, () => {});
  }, [result]);

  const figures = [
    ...active.ui.figures?.(active.progress.state) ?? [],
    ...copy.playMs > 0 ? [["Time", formatDuration(copy.playMs)]] : [],
  ];
  const again = (
    <Action primary={!copy.contest} run={() => session.restart()}>
      {copy.rival || copy.contest ? "Try again" : "Once more"}
    </Action>
  );
  const titles = { won: "Victory", lost: active.ui.lostTitle ?? "Game over", drawn: "Draw" };
  const shown = result && more && { ...more, props: { session, copy, result } };
  return (
    <Dialog title={rival ? raceTitle(copy.score - rival.score) : titles[active.outcome ?? "lost"]}>
      {rival
        ? (
          <ScoreCards
            cards={[{ ...copy, title: "You" }, { ...rival, title: nameInText(rival.player) }]}
          />
        )
        : (
          <p class="final-score">
            <strong>{formatNumber(copy.score)}</strong>
            <span>{copy.summary}</span>
          </p>
        )}
      {figures.length > 0 && (
        <dl class="figures">
          {figures.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {/* Its height is kept from the start, so that no button moves when the result comes. */}
      <div
        class="verdict"
        role="status"
        data-ranks={whyUnranked({ session, run }) === null && !copy.contest}
      >
        {shown && result.rank ? <shown.Placing {...shown.props} /> : (
          <p class="quiet">
            {whyUnranked({ session, run }) ??
              (PENDING[status.value] || (copy.contest ? "It counts for the contest." : ""))}
          </p>
        )}
      </div>
      {copy.contest
        ? (
          <div class="actions">
            <a class="button primary" href={exitUrl({ contest: copy.contest })}>
              Back to the contest
            </a>
            {again}
          </div>
        )
        : (
          <div class="actions even">
            {again}
            {shown
              ? <shown.ShareResult {...shown.props} />
              : <Action disabled run={() => {}}>Share</Action>}
          </div>
        )}
      <nav class="links" aria-label="More">
        {result && <a href={`/replay/${result.run}`}>Watch replay</a>}
        {active.ui.links?.(active.progress.state).map(([title, url]) => (
          <a key={url} href={url}>{title}</a>
        ))}
        {shown && <shown.RaceOwnBest {...shown.props} />}
        <a href="/">Leave</a>
      </nav>
      {shown && result.rank !== null && <shown.Standings {...shown.props} />}
    </Dialog>
  );
}

function raceTitle(lead: number): string {
  if (lead === 0) return "A dead heat";
  return `${lead > 0 ? "You win" : "Beaten"} by ${formatNumber(Math.abs(lead))}`;
}

function whyUnranked({ session, run: { active: { ui, progress }, sync } }: Props): string | null {
  const mode = session.loaded.value?.mode;
  const { deviceOnly, rival, contest, practice } = sync.copy;
  const result = sync.result.value;
  if (rival) return "A race goes on no board.";
  if (practice) return "Practice goes on no board.";
  if (!mode?.ranked) return `Unranked: ${mode?.title} has no board.`;
  if (deviceOnly) return "Unranked: this run was played apart from the arcade.";
  if (!ui.mode.ranked?.(progress.state)) {
    return `Unranked: ${ui.rankingRule ?? "a run has to score"}.`;
  }
  if (result?.late) {
    return `Unranked: ${contest ? "the contest" : "its day's challenge"} had closed.`;
  }
  return result?.rank === null && !contest
    ? "Unranked: the host has taken you off the boards."
    : null;
}
