import type { JSX } from "preact";
import { REFUSAL_STATUS } from "@/schemas/common.ts";
import type { ApiComponents } from "@/schemas/components.ts";
import { nameIn } from "@/schemas/json_schema.ts";
import { fieldsOf, statusOf } from "@/schemas/openapi.ts";
import type { Operation } from "@/schemas/operations.ts";
import { Prose } from "./Prose.tsx";
import { Fields, Shape, Type } from "./Shape.tsx";

const ACCESS: Record<Operation["access"], string> = {
  public: "Needs no token, and is open to any origin.",
  anyone: "A token is optional.",
  player: "Needs a token.",
};

interface Props {
  operation: Operation;
  components: ApiComponents;
}

export function Request({ operation, components }: Props): JSX.Element {
  const { id, method, path, summary, access, query, body, answer, stream, refusals = [] } =
    operation;
  return (
    <details id={id}>
      <summary>
        <code>
          <b>{method}</b> {path}
        </code>
        <span class="quiet">
          <Prose text={summary} />
        </span>
      </summary>
      <p>{ACCESS[access]}</p>
      {query && <h4>Query</h4>}
      {query && <Fields fields={fieldsOf(query)} />}
      {body && <h4>Body</h4>}
      {body && <Shape schema={components.schemas[`${nameIn(components.convert(body))}`]} />}
      <h4>Answer</h4>
      <p>
        {statusOf(operation)} {answer && <Type schema={components.convert(answer)} />}
        {stream && <a class="link" href="#events">Events</a>}
        {refusals.map((code) => (
          <span key={code} class="quiet">
            {" · "}
            {REFUSAL_STATUS[code]}{" "}
            <a href="#errors">
              <code>{code}</code>
            </a>
          </span>
        ))}
      </p>
      <pre>{curlExample(operation)}</pre>
    </details>
  );
}

function curlExample({ method, path, access, body, stream, example = "" }: Operation): string {
  const filled = path.replace(/{(\w+)}/g, (_, name) => `$${name.toUpperCase()}`).replace(
    "/api",
    "$API",
  );
  const flag = stream ? "-N " : method === "GET" ? "" : `-X ${method} `;
  const needsToken = access === "player" || access === "anyone" && method === "GET";
  return [
    `curl ${flag}"${filled}${example && !body ? `?${example}` : ""}"`,
    needsToken && '-H "$AUTH"',
    // Single quotes would keep the shell from filling in its variables.
    body && `--json '${example.replace(/\$\w+/g, "'$&'")}'`,
  ].filter(Boolean).join(" \\\n  ");
}
