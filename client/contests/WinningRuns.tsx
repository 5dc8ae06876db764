import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Contest } from "@/schemas/contests.ts";
import { api, ApiError, LOG_TIMEOUT_MS } from "../api.ts";
import type { LoadUi } from "../game_ui.ts";
import { reducedMotion } from "../reduced_motion.ts";
import { formatNumber } from "../ui/format.ts";
import { Icon } from "../ui/Icon.tsx";
import { type RoundInfo, roundLeader, roundTitle } from "./rounds.ts";

const RETRY_MS = 5000;

interface Props {
  contest: Contest;
  rounds: RoundInfo[];
  screenKey?: string;
  loadUi: LoadUi;
}

/** Replays each round's best run in turn, over and over. */
export function WinningRuns({ contest, rounds, screenKey, loadUi }: Props): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [turn, setTurn] = useState(0);
  const [failed, setFailed] = useState(false);
  const playing = useSignal(false);
  const winners = rounds.flatMap((info, round) => {
    const leader = roundLeader(contest, round);
    return leader ? { ...leader, info } : [];
  });
  const winner = winners.at(turn % winners.length);

  useEffect(() => {
    playing.value = !reducedMotion().matches;
  }, []);

  useEffect(() => {
    if (!winner) return;
    const lifetime = new AbortController();
    const ended = (): void => setTurn(turn + 1);
    const show = async ({ info, run } = winner): Promise<void> => {
      const query = screenKey ? { key: screenKey } : undefined;
      const [{ playRun }, ui, replay] = await Promise.all([
        import("./play_run.ts"),
        loadUi(info.game, { id: info.mode, ui: info.ui }),
        api("GET /api/replays/{run}", { id: run, query, timeoutMs: LOG_TIMEOUT_MS }),
      ]);
      if (replay instanceof ApiError) throw replay;
      if (!canvas.current || lifetime.signal.aborted) return;
      setFailed(false);
      const showing = { ui, replay, canvas: canvas.current, playing: () => playing.peek(), ended };
      playRun(showing, lifetime.signal);
    };
    show().catch(() => {
      setFailed(true);
      setTimeout(ended, RETRY_MS);
    });
    return () => lifetime.abort();
  }, [turn, winner?.run]);

  if (!winner) return null;
  return (
    <figure class="winning-run" style={`--accent:${winner.info.accent}`}>
      <canvas key={winner.run} ref={canvas} role="img" aria-label="Replay of the winning run" />
      <figcaption>
        <p class="grow">
          <small>{failed ? "The replay did not load" : `Best at ${roundTitle(winner.info)}`}</small>
          <bdi>{winner.player.name}</bdi>
        </p>
        <strong>{formatNumber(winner.score)}</strong>
        <button
          type="button"
          class="tool"
          aria-label={playing.value ? "Pause the replay" : "Play the replay"}
          onClick={() => playing.value = !playing.value}
        >
          <Icon name={playing.value ? "pause" : "play"} />
        </button>
      </figcaption>
    </figure>
  );
}
