import type { ComponentChildren, JSX } from "preact";
import { formatNumber } from "@/client/ui/format.ts";
import { Medal } from "@/client/ui/Medal.tsx";
import type { GameInfo } from "@/core/listing.ts";
import type { Place, Streak } from "@/schemas/boards.ts";
import type { Player } from "@/schemas/players.ts";
import { modeTitle } from "../board_titles.ts";
import { Flame } from "../Flame.tsx";
import { countRanked, whoParameter } from "../WhoTabs.tsx";

interface Props {
  games: GameInfo[];
  player: Player;
  places: Place[];
  streak: Streak;
  /** Gold first. */
  medals: number[];
  /** More tiles, after the ranks. */
  children: ComponentChildren;
}

/** What a player's page leads with. */
export function Standings(props: Props): JSX.Element {
  const { games, player, places, streak, medals, children } = props;
  return (
    <div class="standings">
      {places.toSorted((a, b) => a.rank - b.rank || b.total - a.total).map((place) => {
        const game = games.find(({ id }) => id === place.game);
        const daily = game?.modes.find(({ id }) => id === place.mode)?.daily;
        return (
          <Tile
            key={place.game + place.mode}
            title={modeTitle(place)}
            note={`of ${player.bot ? countRanked(place.total, "bots") : formatNumber(place.total)}${
              daily ? " today" : ""
            } · best ${formatNumber(place.score)}`}
            href={`/leaderboard?game=${place.game}&mode=${place.mode}${
              whoParameter(player)
            }&around=${player.id}#you`}
            accent={game?.accent}
          >
            #{formatNumber(place.rank)}
          </Tile>
        );
      })}
      {children}
      {streak.longest > 0 && (
        <Tile title="Daily streak" note={`Longest: ${days(streak.longest)}`}>
          <Flame lit={streak.current > 0} />
          {days(streak.current)}
        </Tile>
      )}
      {medals.some(Boolean) && (
        <Tile title="Daily medals" note="For a day's top three">
          {medals.map((count, index) =>
            count > 0 && (
              <span key={index} class="medal-count">
                <Medal rank={index + 1} />
                {formatNumber(count)}
              </span>
            )
          )}
        </Tile>
      )}
    </div>
  );
}

interface TileProps {
  title: string;
  note: string;
  href?: string;
  accent?: string;
  /** The figure. */
  children: ComponentChildren;
}

export function Tile({ title, note, href, accent, children }: TileProps): JSX.Element {
  const Tag = href ? "a" : "div";
  return (
    <Tag class="card tile" href={href} style={accent && `--accent:${accent}`}>
      <strong>{children}</strong>
      <span>{title}</span>
      <small class="quiet">{note}</small>
    </Tag>
  );
}

function days(count: number): string {
  return `${formatNumber(count)} ${count === 1 ? "day" : "days"}`;
}
