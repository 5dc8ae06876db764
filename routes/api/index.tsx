import type { JSX } from "preact";
import { render } from "preact-render-to-string";
import { Reference } from "@/components/api/Reference.tsx";
import { Start } from "@/components/api/Start.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { INTRODUCTION } from "@/schemas/guide.ts";
import { apiReference } from "@/server/api_reference.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";

type Data = PageHead & { origin: string; reference: string };

const SECTIONS = ["Start", "Basics", "Games", "Requests", "Events", "Errors", "Schemas"];

/** Rendered once, since it is long and never changes. */
let reference: string | undefined;

export const handler: Handlers<Data> = {
  GET(request, ctx) {
    reference ??= render(<Reference components={apiReference().components} />);
    return ctx.render({ title: "API", origin: publicOrigin(request, ctx), reference });
  },
};

export default function Api(page: PageProps<Data>): JSX.Element {
  return (
    <Layout page={page}>
      <h1>API</h1>
      <p class="reference-lead">
        {INTRODUCTION} For tools, all of this page is in{" "}
        <a class="link" href="/api/openapi.json">openapi.json</a> and{" "}
        <a class="link" href="/api/games">/api/games</a>.
      </p>
      <div class="reference">
        <nav class="tabs" aria-label="On this page">
          {SECTIONS.map((name) => <a key={name} href={`#${name.toLowerCase()}`}>{name}</a>)}
        </nav>
        <div>
          <Start origin={page.data.origin} />
          <div dangerouslySetInnerHTML={{ __html: page.data.reference }} />
        </div>
      </div>
    </Layout>
  );
}
