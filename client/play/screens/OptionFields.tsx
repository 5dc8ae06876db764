import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OptionInfo } from "@/core/listing.ts";
import type { Options } from "@/core/mode.ts";
import { recall, remember } from "../../preferences.ts";

interface Props {
  game: string;
  options: OptionInfo[];
}

/** A field for each option, which remembers its choice. One choice may fix another. */
export function OptionFields({ game, options }: Props): JSX.Element {
  const [picked, setPicked] = useState<Record<string, string>>({});
  const chosen = options.map(({ id, choices }) =>
    choices.find(({ value }) => `${value}` === (picked[id] ?? recall(`${game}-${id}`))) ??
      choices[0]
  );
  const fixed: Options = Object.assign({}, ...chosen.map(({ requires }) => requires));

  function pick(id: string, value: string): void {
    remember(`${game}-${id}`, value);
    setPicked({ ...picked, [id]: value });
  }

  return (
    <div class="options">
      {options.map(({ id, title, choices }, index) => (
        <label key={id}>
          {title}
          <select
            name={id}
            value={fixed[id] ?? chosen[index].value}
            title={chosen[index].description}
            onChange={({ currentTarget }) => pick(id, currentTarget.value)}
          >
            {choices.map(({ value, title }) => (
              <option key={value} value={value} disabled={value !== (fixed[id] ?? value)}>
                {title}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}
