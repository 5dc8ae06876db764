import type { JSX } from "preact";
import { ActionForm, ConfirmedAction } from "@/client/contests/ActionForm.tsx";
import { describeRounds, resultOf } from "@/client/contests/rounds.ts";
import { MemberRound } from "@/components/contests/MemberRound.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { MemberForm } from "@/schemas/contest_forms.ts";
import type { Contest, Member } from "@/schemas/contests.ts";
import { changeMemberByForm } from "@/server/contests/by_form.ts";
import { readPageContest } from "@/server/contests/page_contest.ts";
import { GAME_INFOS } from "@/server/games.ts";
import type { Context, Handlers, PageProps } from "@/server/http/context.ts";
import { formRefusal } from "@/server/http/form_refusal.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { readForm, readId } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";

// What can harm a member has this page of its own, where nothing moves.

interface Data extends PageHead {
  contest: Contest;
  member: Member;
  /** A name that was refused, to be put right. */
  refused?: { name: string; reason: string };
}

export const handler: Handlers<Data> = {
  GET: (request, ctx) => withMember(request, ctx, (data) => ctx.render(data)),

  POST: (request, ctx) =>
    withMember(request, ctx, async (data) => {
      const { contest: { contest }, member: { player } } = data;
      const [organiser, form] = [
        await requirePlayer(request, ctx),
        await readForm(request, MemberForm),
      ];
      try {
        await changeMemberByForm(ctx.state.arcade, contest, organiser.id, player.id, form);
      } catch (error) {
        const { reason, status } = formRefusal(error);
        if (form.action === "rename") {
          return ctx.render({ ...data, refused: { name: form.name, reason } }, { status });
        }
        // These mean that it is done already, as after a second press.
        if (status !== 404 && status !== 409) throw error;
      }
      return seeOther(form.action === "rename" ? `/contests/${contest}` : ctx.url.pathname);
    }),
};

/** Leads back to the contest if the member has gone, or the visitor is not its organiser. */
async function withMember(
  request: Request,
  ctx: Context<Data>,
  answer: (data: Data) => Response | Promise<Response>,
): Promise<Response> {
  const contest = await readPageContest(request, ctx);
  const id = readId(ctx, "player");
  const member = contest.members?.find(({ player }) => player.id === id);
  return member
    ? await answer({ title: member.player.name, contest, member })
    : seeOther(`/contests/${contest.contest}`);
}

export default function MemberPage(page: PageProps<Data>): JSX.Element {
  const { contest, member: { player, rounds }, refused } = page.data;
  return (
    <Layout page={page}>
      <div class="one-card">
        <a class="link" href={`/contests/${contest.contest}`}>
          Back to <bdi>{contest.title}</bdi>
        </a>
        <h1>
          <bdi>{player.name}</bdi>
        </h1>
        <div class="card">
          {refused && <p class="warning" role="alert">{refused.reason}</p>}
          <ActionForm action="rename">
            <label class="labelled">
              <span>Name in this contest</span>
              <input name="name" value={refused?.name ?? player.name} dir="auto" required />
              <small class="quiet">Once you rename them, they cannot change it back.</small>
            </label>
            <button type="submit" class="button primary">Rename</button>
          </ActionForm>
          <ConfirmedAction action="remove" label="Remove from the contest" yes="Yes, remove them">
            Their scores go too, and the code will not let them back in.
          </ConfirmedAction>
        </div>
        {describeRounds(GAME_INFOS, contest.rounds).map((info, round) => (
          <MemberRound
            key={round}
            info={info}
            round={round}
            tries={rounds[round]}
            best={resultOf(contest, player.id, round)}
          />
        ))}
      </div>
    </Layout>
  );
}
