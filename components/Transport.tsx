import type { JSX } from "preact";
import { type Projector, SPEEDS } from "@/client/replay/projector.ts";
import { formatDuration } from "./format.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  projector: Projector;
  /** The run's whole play time; 0 if it is turn-based. */
  playMs: number;
}

/** The replay's play button, seek bar and speed. */
export function Transport({ projector, playMs }: Props): JSX.Element {
  const { reel, playing, position, waiting, speed } = projector;
  const { steps } = reel.replay;
  const time = playMs > 0
    ? `${formatDuration(reel.progress.playMs)} / ${formatDuration(playMs)}`
    : `${position.value} / ${steps}`;
  return (
    <footer class="bar transport">
      <button
        type="button"
        class="tool"
        aria-label={playing.value ? "Pause" : "Play"}
        onClick={() => projector.toggle()}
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
        onInput={({ currentTarget }) => projector.seek(currentTarget.valueAsNumber)}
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
