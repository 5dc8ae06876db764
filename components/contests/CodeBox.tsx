import type { JSX } from "preact";

interface Props {
  typed?: string;
  /** Why what was typed leads nowhere. */
  refusal?: string;
}

export function CodeBox({ typed, refusal }: Props): JSX.Element {
  return (
    <form class="card code-box" action="/join">
      <label for="code">Got a code?</label>
      {refusal && <p class="warning" role="alert">{refusal}</p>}
      <div class="field-row">
        <input
          id="code"
          name="code"
          value={typed}
          inputMode="numeric"
          autocomplete="off"
          placeholder="123 456 789"
          maxLength={64}
          required
        />
        <button type="submit" class="button primary">Join</button>
      </div>
    </form>
  );
}
