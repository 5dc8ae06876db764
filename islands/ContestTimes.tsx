import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MomentField } from "@/client/contests/Moment.tsx";

interface Props {
  startsAt?: string;
  endsAt?: string;
  /** For each preset, the modes and the tries that suit it. */
  suggestions: Record<string, { rounds: string[]; tries: string }>;
}

/** The new contest's own times. It also fills in what suits a preset, unless already chosen. */
export default function ContestTimes({ startsAt, endsAt, suggestions }: Props): JSX.Element {
  const times = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const form = times.current?.closest("form");
    const chosen = new Set<string>();
    form?.addEventListener("change", (event) => {
      const { type, name, value } = event.target as HTMLInputElement;
      chosen.add(type === "checkbox" ? "rounds" : name);
      const suggestion = name === "when" && suggestions[value];
      if (!suggestion) return;
      if (!chosen.has("tries")) form.tries.value = suggestion.tries;
      if (chosen.has("rounds")) return;
      for (const box of form.querySelectorAll<HTMLInputElement>("[type=checkbox]")) {
        box.checked = suggestion.rounds.includes(box.name);
      }
    });
  }, []);
  return (
    <div class="own-times" ref={times}>
      <MomentField
        name="startsAt"
        label="Starts"
        time={startsAt}
        whenEmpty="Empty means at once."
      />
      <MomentField name="endsAt" label="Ends" time={endsAt} />
    </div>
  );
}
