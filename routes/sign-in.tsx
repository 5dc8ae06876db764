import type { JSX } from "preact";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { REFUSAL_STATUS } from "@/schemas/common.ts";
import { CODE_LENGTH, RECOVERY_KEY_LENGTH, SignInForm } from "@/schemas/players.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { revokeFormerTokens, signInDevice } from "@/server/http/identity.ts";
import { readForm } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { Refusal } from "@/server/refusal.ts";
import { newToken } from "@/server/secrets.ts";

type Data = PageHead & { nonce: string; reason?: string };

const title = "Sign in";
const MALFORMED =
  `A sign-in code has ${CODE_LENGTH} letters and digits, and a recovery key has ${RECOVERY_KEY_LENGTH}.`;

export const handler: Handlers<Data> = {
  GET: (_request, ctx) => ctx.render({ title, nonce: newToken() }),

  async POST(request, ctx) {
    try {
      const { player } = await signInDevice(await readForm(request, SignInForm), request, ctx);
      // Or the player left behind would count this browser among their ways back in.
      await revokeFormerTokens(ctx);
      return seeOther(`/players/${player.id}`);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === "rate_limited") throw error;
      const reason = error.code === "invalid_request" ? MALFORMED : error.message;
      return ctx.render({ title, nonce: newToken(), reason }, {
        status: REFUSAL_STATUS[error.code],
      });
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
          You need no account to play. To bring back your saves and scores, type your recovery key.
          Or, on a device where you are signed in, choose your name, “Your account” and “Get a
          sign-in code”.
        </p>
        {player && (
          <p class="warning">
            This browser plays as{" "}
            <PlayerName player={player} />, and signing in leaves that player behind. Nothing is
            merged: their scores stay on the boards, but their saves can be reached only with their
            recovery key or from another of their devices.{" "}
            <a class="link" href="/account#key">Get a recovery key first</a>
          </p>
        )}
        <div class="field-row">
          <label for="code">Code or key</label>
          <input
            id="code"
            name="code"
            placeholder="ABCD-1234"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            required
          />
          <input type="hidden" name="nonce" value={page.data.nonce} />
          <button type="submit" class="button primary">Sign in</button>
          <output>{page.data.reason}</output>
        </div>
      </form>
    </Layout>
  );
}
