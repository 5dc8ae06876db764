import type { JSX } from "preact";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import { RunTitle } from "@/components/admin/Rows.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Notice } from "@/components/Notice.tsx";
import { REASONS, REASONS_FOR, ReportForm, ReportQuery } from "@/schemas/reports.ts";
import {
  findTarget,
  hasReported,
  readReason,
  report,
  type Target,
} from "@/server/admin/reports.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { formPlayer } from "@/server/http/form_player.ts";
import { limitAddress } from "@/server/http/origin.ts";
import { readForm, readQuery } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { newToken } from "@/server/secrets.ts";

type Data = PageHead & Target & { sent: boolean; nonce: string };

export const handler: Handlers<Data> = {
  async GET(_request, ctx) {
    const { arcade, player } = ctx.state;
    const target = await findTarget(arcade, readQuery(ctx.url, ReportQuery));
    const sent = player !== undefined && await hasReported(arcade, player, target);
    const title = sent ? "Thank you" : `Report a ${target.run ? "run" : "name"}`;
    return ctx.render({ title, ...target, sent, nonce: newToken() });
  },

  async POST(request, ctx) {
    const { arcade } = ctx.state;
    const form = await readForm(request, ReportForm);
    const target = await findTarget(arcade, readQuery(ctx.url, ReportQuery));
    const reason = readReason(target, form.reason);
    await limitAddress("addressReport", request, ctx);
    await report(arcade, await formPlayer(request, ctx, form.nonce), target, reason);
    return seeOther(`/report${ctx.url.search}`);
  },
};

export default function Report(page: PageProps<Data>): JSX.Element {
  const { title, player, run, sent } = page.data;
  const what = run ? "run" : "name";
  const own = player.id === page.state.player?.id;
  return (
    <Layout page={page}>
      <h1>{title}</h1>
      {sent || own
        ? (
          <Notice
            text={own
              ? `This is your own ${what}.`
              : `This arcade's host has your report of this ${what}.`}
            action="Back to the arcade"
            href="/"
          />
        )
        : <ReasonForm {...page.data} />}
    </Layout>
  );
}

function ReasonForm({ player, run, nonce }: Data): JSX.Element {
  return (
    <form class="card narrow" method="post">
      <h2>
        {run && (
          <>
            <RunTitle run={run} />, by{" "}
          </>
        )}
        <PlayerName player={player} />
      </h2>
      <fieldset class="report-reasons">
        <legend>What is wrong with it?</legend>
        {REASONS_FOR[run ? "run" : "name"].map((reason) => (
          <label key={reason}>
            <input type="radio" name="reason" value={reason} required />
            {REASONS[reason]}
          </label>
        ))}
      </fieldset>
      <p class="quiet">It goes to this arcade's host. The player is not told who sent it.</p>
      <input type="hidden" name="nonce" value={nonce} />
      <div class="actions">
        <button type="submit" class="button primary">Send the report</button>
        <a class="button" href={run?.replayUrl ?? `/players/${player.id}`}>Cancel</a>
      </div>
    </form>
  );
}
