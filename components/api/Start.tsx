import type { JSX } from "preact";
import { WALKTHROUGHS } from "@/schemas/guide.ts";
import { Prose } from "./Prose.tsx";
import { Section } from "./Section.tsx";

export function Start({ origin }: { origin: string }): JSX.Element {
  return (
    <Section
      title="Start"
      lead="Paste these into a shell that has `curl` and `jq`, one after another."
    >
      {WALKTHROUGHS.map(({ title, steps }, walkthrough) => (
        <div key={title} class="card">
          <h3>{title}</h3>
          {steps.map(({ text, example }, step) => (
            <>
              <p>
                <Prose text={text} />
              </p>
              <pre>{walkthrough + step === 0 && `API=${origin}/api\n`}{example}</pre>
            </>
          ))}
        </div>
      ))}
      <div class="card">
        <h3>Go on</h3>
        <p>
          <Prose text="Generate a typed client. Check an answer's `game` and `mode`, and its `state` has that mode's type." />
        </p>
        <pre>npx openapi-typescript {origin}/api/openapi.json -o arcade.d.ts</pre>
        <p>
          Or seat any Gomocup engine in the lobby, with a bot's token from{" "}
          <a class="link" href="/account">your account</a>.
        </p>
        <pre>replay-arcade bot {origin} --token-file bot.token -- ./pbrain-engine</pre>
      </div>
    </Section>
  );
}
