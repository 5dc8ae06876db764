import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { HelpLine } from "../../game_ui.ts";
import { recall, remember } from "../../preferences.ts";
import { Help } from "./Help.tsx";

const SHOWN_MS = 6000;
/** After so many runs, a player knows the controls. They are still in the pause menu. */
const RUNS_SHOWN = 3;

interface Props {
  game: string;
  lines: HelpLine[];
  /** Whether the last press was a finger's. */
  touch: boolean;
}

/** The controls for the device in hand, over the first seconds of a newcomer's run. */
export function ControlTip({ game, lines, touch }: Props): JSX.Element | null {
  const note = `tips-${game}`;
  const [seen] = useState(() => Number(recall(note)));
  const [shown, setShown] = useState(seen < RUNS_SHOWN);
  useEffect(() => {
    remember(note, `${seen + 1}`);
    const timer = setTimeout(setShown, SHOWN_MS, false);
    return () => clearTimeout(timer);
  }, []);

  const topics = touch ? ["Touch"] : ["Mouse", "Keys"];
  return shown
    ? (
      <aside class="control-tip" aria-label="Controls">
        <Help lines={lines.filter(({ topic }) => topics.includes(topic))} />
      </aside>
    )
    : null;
}
