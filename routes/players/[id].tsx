import type { JSX } from "preact";
import * as v from "valibot";
import { Account, type AccountNews } from "@/components/Account.tsx";
import { BestRuns } from "@/components/BestRuns.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Notice } from "@/components/Notice.tsx";
import { PlayerName } from "@/components/PlayerName.tsx";
import { ScoreChart } from "@/components/ScoreChart.tsx";
import { AccountForm, Name, type Player } from "@/schemas/players.ts";
import { deletePlayer } from "@/server/deletion.ts";
import { findGame, findMode } from "@/server/games.ts";
import type { Context, Handlers, PageProps } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readForm, readId } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { renamePlayer } from "@/server/players.ts";
import { bestOf, type History, latestOf, readHistories } from "@/server/profiles.ts";
import { Refusal } from "@/server/refusal.ts";
import { CODE_MINUTES, createSignInCode } from "@/server/sign_in.ts";

type Data = PageHead & { player: Player; histories: History[]; news: AccountNews };

export const handler: Handlers<Data> = {
  GET: (_request, ctx) => show(ctx, {}),

  async POST(request, ctx) {
    const { arcade } = ctx.state;
    const { id } = await requirePlayer(request, ctx);
    if (id !== ctx.params.id) throw new Refusal("forbidden", "That is another player's page.");
    const form = await readForm(request, AccountForm);
    switch (form.action) {
      case "rename": {
        const { success, output, issues } = v.safeParse(Name, form.name);
        if (!success) {
          return show(ctx, { rejected: { ...form, reason: `A name ${issues[0].message}.` } }, 400);
        }
        await renamePlayer(arcade, id, output);
        return seeOther(`/players/${id}`);
      }
      case "code": {
        const { code } = await createSignInCode(arcade, id);
        const url = `${publicOrigin(request, ctx)}/sign-in`;
        return show(ctx, { signIn: { code, url, minutes: CODE_MINUTES } });
      }
      case "delete":
        await deletePlayer(arcade, id);
        ctx.state.cookie = null;
        return seeOther("/");
    }
  },
};

async function show(ctx: Context<Data>, news: AccountNews, status = 200): Promise<Response> {
  const { player, histories } = await readHistories(ctx.state.arcade, readId(ctx, "id"));
  return ctx.render({ title: player.name, player, histories, news }, { status });
}

export default function PlayerPage(page: PageProps<Data>): JSX.Element {
  const { player, histories, news } = page.data;
  const own = page.state.player?.id === player.id;
  return (
    <Layout page={page}>
      <h1>
        <PlayerName player={player} />
      </h1>
      {own && <Account player={player} {...news} />}
      {histories.length === 0 && (
        <Notice
          text="No ranked runs yet."
          action="Pick a game"
          href="/"
        />
      )}
      {histories.map(({ game, mode, runs }) => (
        <section key={game + mode} class="card" style={`--accent:${findGame(game).accent}`}>
          <h2>{findGame(game).title}, {findMode(game, mode).title}</h2>
          <div class="columns">
            <BestRuns caption="Best runs" runs={bestOf(runs)} />
            <ScoreChart runs={latestOf(runs)} />
          </div>
        </section>
      ))}
      {own && (
        <p>
          <a class="link" href="/sign-in">Sign in here with a code from another device</a>
        </p>
      )}
    </Layout>
  );
}
