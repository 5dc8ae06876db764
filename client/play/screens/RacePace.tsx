import type { JSX } from "preact";
import { formatNumber } from "../../ui/format.ts";
import { nameInText } from "../../ui/player_words.ts";
import type { Ghost } from "../ghost.ts";

/** How the race stands, over the field. */
export function RacePace({ ghost, realTime }: { ghost: Ghost; realTime: boolean }): JSX.Element {
  const { score, lead, ended } = ghost.pace.value;
  const standing = lead === 0
    ? "Level"
    : `${lead > 0 ? "Ahead" : "Behind"} by ${formatNumber(Math.abs(lead))}`;
  const rival = ended
    ? `finished on ${formatNumber(score)}`
    : realTime
    ? formatNumber(score)
    : `had ${formatNumber(score)} by this move`;
  return (
    <p class="race-pace" data-lead={Math.sign(lead)}>
      <strong>{standing}</strong>
      <bdi>{nameInText(ghost.replay.player)}</bdi>
      <span>{rival}</span>
    </p>
  );
}
