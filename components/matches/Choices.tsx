import type { JSX } from "preact";

export interface Choice {
  value: string | number;
  title: string;
  /** Shown while it is chosen. */
  description?: string;
}

interface Props {
  name: string;
  title: string;
  choices: Choice[];
  /** Defaults to the first. */
  chosen?: string;
  /** The title of the choice that stands in for all of them while "Rated" is ticked. */
  whenRated?: string;
}

/** Radio buttons that look like tabs. */
export function Choices({ name, title, choices, chosen, whenRated }: Props): JSX.Element {
  return (
    <fieldset>
      <legend>{title}</legend>
      {whenRated && <p class="when-rated quiet">{whenRated}, as in every rated match.</p>}
      <div class="choices">
        {choices.map(({ value, title, description }) => {
          const id = description && `${name}-${value}`;
          return [
            <label key={value}>
              <input
                type="radio"
                name={name}
                value={value}
                checked={`${value}` === (chosen ?? `${choices[0].value}`)}
                aria-describedby={id}
              />
              <span>{title}</span>
            </label>,
            description && <small key={id} id={id} class="quiet">{description}</small>,
          ];
        })}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  name: string;
  title: string;
  description?: string;
  checked?: boolean;
}

export function Switch(
  { name, title, description, checked }: SwitchProps,
): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" name={name} checked={checked} />
      <span>{title} {description && <small class="quiet">{description}</small>}</span>
    </label>
  );
}
