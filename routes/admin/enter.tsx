import type { JSX } from "preact";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { EnterForm, SESSION_HOURS } from "@/schemas/admin.ts";
import { enter, findLink } from "@/server/admin/sessions.ts";
import { sessionAnswer } from "@/server/http/admin_cookie.ts";
import type { Context, PageProps } from "@/server/http/context.ts";
import { readForm } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { describeDevice } from "@/server/players/devices.ts";
import { newToken } from "@/server/secrets.ts";

type Data = PageHead & { name: string; nonce: string };

/** Only the button uses the link up, since a chat's robot fetches whatever is pasted there. */
export async function handler(request: Request, ctx: Context<Data>): Promise<Response> {
  const { arcade, admin } = ctx.state;
  const key = ctx.url.searchParams.get("key") ?? "";
  const link = await findLink(arcade, key);
  const isPress = request.method === "POST";
  if (link && isPress) {
    const form = await readForm(request, EnterForm).catch(() => undefined);
    const device = describeDevice(request.headers.get("user-agent"));
    const session = form && await enter(arcade, { key, nonce: form.nonce, device });
    if (session) return sessionAnswer("in", session, request, ctx);
  }
  if (!link || link.used || isPress) return admin ? seeOther("/admin") : ctx.renderNotFound();
  return ctx.render({ title: "Moderation", name: link.name, nonce: newToken() });
}

export default function Enter(page: PageProps<Data>): JSX.Element {
  const { title, name, nonce } = page.data;
  return (
    <Layout page={page}>
      <h1>{title}</h1>
      <form class="card narrow" method="post">
        <p>
          This link works once. It lets this browser moderate the arcade for {SESSION_HOURS}{" "}
          hours, and the log will call you{" "}
          <bdi>
            <b>{name}</b>
          </bdi>.
        </p>
        <input type="hidden" name="nonce" value={nonce} />
        <button type="submit" class="button primary">Start moderating</button>
      </form>
    </Layout>
  );
}
