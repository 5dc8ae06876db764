import type { JSX } from "preact";
import { describeRounds } from "@/client/contests/rounds.ts";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import ContestPage, { type ContestPageProps } from "@/islands/ContestPage.tsx";
import { OrganiserForm } from "@/schemas/contest_forms.ts";
import type { Contest } from "@/schemas/contests.ts";
import { organiseByForm } from "@/server/contests/by_form.ts";
import { readPageContest } from "@/server/contests/page_contest.ts";
import { GAME_INFOS } from "@/server/games.ts";
import type { Handlers, PageProps } from "@/server/http/context.ts";
import { formRefusal } from "@/server/http/form_refusal.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { readForm } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";

type Data = PageHead & { page: ContestPageProps };

export const handler: Handlers<Data> = {
  GET: async (request, ctx) => ctx.render(toData(await readPageContest(request, ctx))),

  async POST(request, ctx) {
    const form = await readForm(request, OrganiserForm);
    let contest: Contest | undefined;
    try {
      contest = await readPageContest(request, ctx);
      const { id } = await requirePlayer(request, ctx);
      return seeOther(await organiseByForm(ctx.state.arcade, contest, id, form));
    } catch (error) {
      const { reason, status } = formRefusal(error);
      // A second press finds it gone.
      if (form.action === "delete" && status === 404) return seeOther("/contests");
      if (!contest) throw error;
      return ctx.render(toData(contest, { reason, title: form.title }), { status });
    }
  },
};

function toData(first: Contest, refused?: ContestPageProps["refused"]): Data {
  const rounds = describeRounds(GAME_INFOS, first.rounds);
  return { title: first.title, page: { first, rounds, refused } };
}

export default function ContestRoute(page: PageProps<Data>): JSX.Element {
  return (
    <Layout page={page}>
      <ContestPage {...page.data.page} />
    </Layout>
  );
}
