import type { JSX } from "preact";
import { formatDuration } from "../ui/format.ts";
import { Icon } from "../ui/Icon.tsx";
import { type ReplayPlayer, SPEEDS } from "./player.ts";

interface Props {
  replayPlayer: ReplayPlayer;
  /** The run's whole play time; 0 if it is turn-based. */
  playMs: number;
}

/** The replay's play button, seek bar and speed. */
export function ReplayControls({ replayPlayer, playMs }: Props): JSX.Element {
  const { timeline, playing, position, waiting, speed } = replayPlayer;
  const { steps } = timeline.replay;
  const time = playMs > 0
    ? `${formatDuration(timeline.progress.playMs)} / ${formatDuration(playMs)}`
    : `${position.value} / ${steps}`;
  return (
    <footer class="bar transport">
      <button
        type="button"
        class="tool"
        aria-label={playing.value ? "Pause" : "Play"}
        onClick={() => replayPlayer.toggle()}
      >
        <Icon name={playing.value ? "pause" : "play"} />
      </button>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={time}
        aria-busy={waiting.value}
        max={steps}
        value={position.value}
        onInput={({ currentTarget }) => replayPlayer.seek(currentTarget.valueAsNumber)}
      />
      <span class="clock">{time}</span>
      <select
        aria-label="Speed"
        value={speed.value}
        onChange={({ currentTarget }) => speed.value = Number(currentTarget.value)}
      >
        {SPEEDS.map((factor) => <option key={factor} value={factor}>{factor}×</option>)}
      </select>
    </footer>
  );
}
