import type { JSX } from "preact";
import type { Contest, Standing } from "@/schemas/contests.ts";
import { useMovingRows } from "./use_moving_rows.ts";

const MAX_NAMES = 40;

/** The grids to choose from, as columns and rows. The fewer the names, the larger they are. */
const GRIDS = [[1, 6], [1, 8], [2, 8], [2, 11], [3, 11], [3, 14]];

export function ScreenStandings({ contest }: { contest: Contest }): JSX.Element {
  const { standings, unranked, memberCount } = contest;
  const everyone: (Partial<Standing> & Pick<Standing, "player">)[] = [
    ...standings,
    ...unranked.map((player) => ({ player })),
  ];
  const shown = everyone.slice(0, MAX_NAMES);
  const more = memberCount - shown.length;
  const [columns, rows] = GRIDS.filter(([columns, rows]) => columns * rows >= shown.length)[0];
  return (
    <ol
      ref={useMovingRows()}
      class="screen-standings"
      style={`--columns:${columns};--rows:${rows}`}
      aria-label="Standings"
    >
      {shown.map(({ player, rank, points }) => (
        <li key={player.id} data-rank={rank}>
          <b>{rank}</b>
          <bdi>{player.name}</bdi>
          {/* A new element for each total, which lights up as it appears. */}
          <strong key={points}>{points ?? "–"}</strong>
        </li>
      ))}
      {more > 0 && <li key="more" class="more">and {more} more</li>}
    </ol>
  );
}

/** The newest, so that whoever joins sees their name come up. */
export function Arrivals(
  { contest: { unranked, memberCount } }: { contest: Contest },
): JSX.Element {
  const shown = unranked.slice(-MAX_NAMES);
  const more = memberCount - shown.length;
  return (
    <ul class="arrivals" data-crowded={shown.length > 12} aria-label="Who is here">
      {shown.map(({ id, name }) => (
        <li key={id}>
          <bdi>{name}</bdi>
        </li>
      ))}
      {more > 0 && <li key="more" class="more">and {more} more</li>}
      {memberCount === 0 && <li key="none" class="more">Waiting for the first player…</li>}
    </ul>
  );
}
