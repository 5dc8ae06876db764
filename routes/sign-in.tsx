import type { JSX } from "preact";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { PlayerName } from "@/components/PlayerName.tsx";
import { REFUSAL_STATUS } from "@/schemas/common.ts";
import { SignInRequest } from "@/schemas/players.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { signInDevice } from "@/server/http/identity.ts";
import { readForm } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { Refusal } from "@/server/refusal.ts";

type Data = PageHead & { reason?: string };

const title = "Sign in";

export const handler: Handlers<Data> = {
  GET: (_request, ctx) => ctx.render({ title }),

  async POST(request, ctx) {
    try {
      const { code } = await readForm(request, SignInRequest);
      const { player } = await signInDevice(code, request, ctx);
      return seeOther(`/players/${player.id}`);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === "rate_limited") throw error;
      return ctx.render({ title, reason: error.message }, { status: REFUSAL_STATUS[error.code] });
    }
  },
};

export default function SignIn(page: PageProps<Data>): JSX.Element {
  const { player } = page.state;
  return (
    <Layout page={page}>
      <h1>{title}</h1>
      <form class="card narrow" method="post">
        <p>
          You need no account to play. To bring your saves and scores from another device, click
          your name there and choose “Get a sign-in code”.
        </p>
        {player && (
          <p class="warning">
            This browser plays as{" "}
            <PlayerName player={player} />, and signing in leaves that player behind. Nothing is
            merged: their scores stay on the boards, but their saves can be reached only from
            another device that is signed in as them.{" "}
            <a class="link" href="/api/player/export">Download their data first</a>
          </p>
        )}
        <div class="field-row">
          <label for="code">Code</label>
          <input id="code" name="code" placeholder="ABCD-1234" autocomplete="off" required />
          <button type="submit" class="button primary">Sign in</button>
          <output>{page.data.reason}</output>
        </div>
      </form>
    </Layout>
  );
}
