import type { JSX } from "preact";
import { REFUSAL_STATUS } from "@/schemas/common.ts";
import { fieldsOf, statusOf } from "@/schemas/openapi.ts";
import type { Operation } from "@/schemas/operations.ts";

interface Props {
  operation: Operation;
  origin: string;
}

export function OperationCard({ operation, origin }: Props): JSX.Element {
  const { id, method, path, summary, query, body, answer, refusals = [] } = operation;
  const fields = fieldsOf(query ?? body);
  return (
    <section class="card operation" id={id}>
      <h2>
        <span class="method">{method}</span> {path}
      </h2>
      <p>{summary}</p>
      {fields.length > 0 && (
        <dl class="fields">
          {fields.map(({ name, required, schema }) => (
            <div key={name}>
              <dt>
                <code>{name}{required ? "" : "?"}</code>
              </dt>
              <dd class="quiet">{schema.enum?.join(" | ") ?? schema.type}. {schema.description}</dd>
            </div>
          ))}
        </dl>
      )}
      <pre>{curlExample(operation, origin)}</pre>
      <p class="quiet">
        {statusOf(operation)}{" "}
        {answer && <code>{`{${fieldsOf(answer).map(({ name }) => name).join(", ")}}`}</code>}
        {refusals.map((code) => ` · ${REFUSAL_STATUS[code]} ${code}`)}
      </p>
    </section>
  );
}

function curlExample(
  { method, path, access, query, body, example }: Operation,
  origin: string,
): string {
  const filled = path.replace(/{(\w+)}/, (_, name) => `$${name.toUpperCase()}`);
  const verb = method === "GET" ? "" : `-X ${method} `;
  return [
    `curl ${verb}"${origin}${filled}${query && !body && example ? `?${example}` : ""}"`,
    access === "player" && '-H "Authorization: Bearer $TOKEN"',
    // Single quotes would keep the shell from filling in its variables.
    body && `--json '${example?.replace(/\$\w+/g, "'$&'")}'`,
  ].filter(Boolean).join(" \\\n  ");
}
