import type { JSX } from "preact";
import { Layout } from "@/components/Layout.tsx";
import { Notice } from "@/components/Notice.tsx";
import type { Problem } from "@/schemas/common.ts";
import type { PageProps } from "@/server/http/context.ts";

export default function Refused(page: PageProps<Problem | undefined>): JSX.Element {
  const { title = "Not Found", detail = "There is no page at this address." } = page.data ?? {};
  return (
    <Layout page={page}>
      <h1>{title}</h1>
      <Notice text={detail} action="Back to the arcade" href="/" />
    </Layout>
  );
}
