import type { JSX } from "preact";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { OperationCard } from "@/components/OperationCard.tsx";
import { OPERATIONS } from "@/schemas/operations.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";

type Data = PageHead & { origin: string };

export const handler: Handlers<Data> = {
  GET: (request, ctx) => ctx.render({ title: "API", origin: publicOrigin(request, ctx) }),
};

export default function Reference(page: PageProps<Data>): JSX.Element {
  return (
    <Layout page={page}>
      <h1>API</h1>
      <section class="card">
        <p>
          A run is a seed from the server and a log of inputs. You send inputs; the server plays
          them and reads the score from the result. Bodies are JSON, times are ISO 8601 in UTC, and
          errors are problem details with a <code>code</code> and a <code>detail</code>{" "}
          that names the cause.
        </p>
        <p>
          Your first <code>POST /api/runs</code> returns a <code>token</code> and a{" "}
          <code>run</code>. The examples take them from <code>$TOKEN</code> and <code>$RUN</code>.
        </p>
        <p>
          A verified score obeys the rules, on a seed from the server, and was submitted once. A
          real-time game also took no less than its own length to play. It does not prove that a
          person played it, or played it without rewinding between saves.
        </p>
        <p>
          For tools: <a class="link" href="/api/openapi.json">openapi.json</a>
        </p>
      </section>
      {OPERATIONS.map((operation) => (
        <OperationCard key={operation.id} operation={operation} origin={page.data.origin} />
      ))}
    </Layout>
  );
}
