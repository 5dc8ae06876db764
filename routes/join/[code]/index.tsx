import type { JSX } from "preact";
import { describeRounds, roundTitle } from "@/client/contests/rounds.ts";
import { describeTries, formatCode } from "@/client/contests/words.ts";
import { CodeBox } from "@/components/contests/CodeBox.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import ContestSchedule from "@/islands/ContestSchedule.tsx";
import { JoinForm } from "@/schemas/contest_forms.ts";
import { type ContestPreview, JoinRequest } from "@/schemas/contests.ts";
import { visitorOf } from "@/server/contests/answers.ts";
import { joinContest, planJoin, previewContest } from "@/server/contests/joining.ts";
import { GAME_INFOS } from "@/server/games.ts";
import type { Context, Handlers, PageProps } from "@/server/http/context.ts";
import { formPlayer } from "@/server/http/form_player.ts";
import { formRefusal } from "@/server/http/form_refusal.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readForm } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { newToken } from "@/server/secrets.ts";
import { validate } from "@/server/validate.ts";

interface Data extends PageHead {
  code: string;
  /** Absent if the code leads nowhere. */
  preview?: ContestPreview;
  nonce: string;
  refused?: Refused;
}

interface Refused {
  reason: string;
  status: number;
  /** As it was typed, to be put right. */
  name?: string;
}

export const handler: Handlers<Data> = {
  GET: (request, ctx) => show(request, ctx),

  async POST(request, ctx) {
    const { arcade } = ctx.state;
    const form = await readForm(request, JoinForm);
    try {
      const asked = { code: ctx.params.code, name: form.name || undefined };
      const { code, name } = validate(JoinRequest, asked);
      const plan = await planJoin(arcade, code, await visitorOf(request, ctx));
      await joinContest(arcade, (await formPlayer(request, ctx, form.nonce)).id, plan, name);
      return seeOther(`/contests/${plan.id}`);
    } catch (error) {
      return show(request, ctx, { ...formRefusal(error), name: form.name });
    }
  },
};

async function show(request: Request, ctx: Context<Data>, refused?: Refused): Promise<Response> {
  const { code } = ctx.params;
  const data: Data = { title: "Join a contest", code, nonce: newToken(), refused };
  try {
    const [visitor, origin] = [await visitorOf(request, ctx), publicOrigin(request, ctx)];
    data.preview = await previewContest(ctx.state.arcade, code, visitor, origin);
    data.title = `Join ${data.preview.title}`;
  } catch (error) {
    data.refused = formRefusal(error);
  }
  return ctx.render(data, { status: data.refused?.status });
}

export default function JoinByCode(page: PageProps<Data>): JSX.Element {
  const { code, preview, refused } = page.data;
  return (
    <Layout page={page}>
      <div class="one-card">
        {preview ? <Invitation {...page.data} preview={preview} /> : (
          <>
            <h1>Join a contest</h1>
            <CodeBox typed={formatCode(code)} refusal={refused?.reason} />
          </>
        )}
      </div>
    </Layout>
  );
}

function Invitation(data: Data & { preview: ContestPreview }): JSX.Element {
  const { title, status, startsAt, endsAt, tries } = data.preview;
  const rounds = describeRounds(GAME_INFOS, data.preview.rounds);
  return (
    <>
      <div class="round-pictures">
        {[...new Set(rounds.map(({ game }) => game))].map((game) => (
          <img key={game} src={`/pictures/${game}.webp`} alt="" width="960" height="600" />
        ))}
      </div>
      <h1>
        <bdi>{title}</bdi>
      </h1>
      <Door {...data} />
      <div class="quiet">
        <p>{[...rounds.map(roundTitle), describeTries(tries)].join(" · ")}</p>
        <ContestSchedule status={status} startsAt={startsAt} endsAt={endsAt} />
      </div>
    </>
  );
}

function Door({ preview, nonce, refused }: Data & { preview: ContestPreview }): JSX.Element {
  const { contest, name, refusal, madeUpNames } = preview;
  if (refusal) {
    return (
      <div class="card">
        <p class="warning" role="alert">{refusal}</p>
        <div class="button-pair">
          <a class="button" href="">Try again</a>
          <a class="button" href="/">Other games</a>
        </div>
      </div>
    );
  }
  if (name !== null) {
    return (
      <div class="card">
        <p>
          You are in already, as <bdi>{name}</bdi>.
        </p>
        <a class="button primary large" href={`/contests/${contest}`}>Go to the contest</a>
      </div>
    );
  }
  return (
    <form class="card" method="post">
      <input type="hidden" name="nonce" value={nonce} />
      {refused && <p class="warning" role="alert">{refused.reason}</p>}
      {madeUpNames ? <p>You will be given a name for this contest.</p> : (
        <label class="labelled">
          <span>Your name</span>
          <input name="name" value={refused?.name} dir="auto" autocomplete="off" required />
          <small class="quiet">It shows in this contest only. No sign-up needed.</small>
        </label>
      )}
      <button type="submit" class="button primary large">Join</button>
    </form>
  );
}
