import type { JSX } from "preact";
import { type RoundInfo, roundKey, roundTitle } from "@/client/contests/rounds.ts";

interface Props {
  modes: RoundInfo[];
  /** By `roundKey`. */
  ticked: string[];
}

export function ModePicker({ modes, ticked }: Props): JSX.Element {
  return (
    <fieldset>
      <legend>Games</legend>
      <div class="mode-picker">
        {[...Map.groupBy(modes, ({ game }) => game)].map(([game, own]) => (
          <div key={game} style={`--accent:${own[0].accent}`}>
            <img src={`/pictures/${game}.webp`} alt="" width="960" height="600" />
            <strong>{own[0].gameTitle}</strong>
            <div>
              {own.map((info) => (
                <label key={info.mode} title={info.description}>
                  <input
                    type="checkbox"
                    name={roundKey(info)}
                    checked={ticked.includes(roundKey(info))}
                    aria-label={roundTitle(info)}
                  />
                  {info.modeTitle}
                </label>
              ))}
            </div>
          </div>
        ))}
        <small class="quiet">Each one that you tick is a round, with the same field for all.</small>
      </div>
    </fieldset>
  );
}
