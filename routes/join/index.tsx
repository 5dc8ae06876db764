import type { JSX } from "preact";
import { CodeBox } from "@/components/contests/CodeBox.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { TypedCode } from "@/schemas/contest_forms.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { readQuery } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";

type Data = PageHead & { typed?: string };

export const handler: Handlers<Data> = {
  GET(_request, ctx) {
    const { code } = readQuery(ctx.url, TypedCode);
    // A phone's keyboard may write full-width digits.
    const digits = code?.normalize("NFKC").replace(/\D/g, "");
    return digits
      ? seeOther(`/join/${digits}`)
      : ctx.render({ title: "Join a contest", typed: code });
  },
};

export default function Join(page: PageProps<Data>): JSX.Element {
  const { typed } = page.data;
  return (
    <Layout page={page}>
      <div class="one-card">
        <h1>Join a contest</h1>
        <CodeBox typed={typed} refusal={typed && "A code has nine digits."} />
        <p class="quiet">
          It is on the big screen, or ask whoever runs the contest. Or{" "}
          <a class="link" href="/contests">run your own</a>.
        </p>
      </div>
    </Layout>
  );
}
