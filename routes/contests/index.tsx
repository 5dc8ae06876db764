import type { JSX } from "preact";
import { rankedModes } from "@/client/contests/rounds.ts";
import { formatLength } from "@/client/contests/words.ts";
import { CodeBox } from "@/components/contests/CodeBox.tsx";
import { ModePicker } from "@/components/contests/ModePicker.tsx";
import { suggestRounds } from "@/components/contests/suggested_rounds.ts";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Choices } from "@/components/matches/Choices.tsx";
import ContestSchedule from "@/islands/ContestSchedule.tsx";
import ContestTimes from "@/islands/ContestTimes.tsx";
import { NewContestForm, PRESETS } from "@/schemas/contest_forms.ts";
import type { ContestSummary } from "@/schemas/contests.ts";
import { planByForm, typedMoment } from "@/server/contests/by_form.ts";
import { createContest } from "@/server/contests/creating.ts";
import { listContests } from "@/server/contests/reading.ts";
import { GAME_INFOS } from "@/server/games.ts";
import type { Context, Handlers, PageProps } from "@/server/http/context.ts";
import { formPlayer } from "@/server/http/form_player.ts";
import { formRefusal } from "@/server/http/form_refusal.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readForm } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { newToken } from "@/server/secrets.ts";

interface Data extends PageHead {
  contests: ContestSummary[];
  nonce: string;
  /** A form that was refused, to be put right. */
  refused?: { form: NewContestForm; reason: string };
}

const MODES = rankedModes(GAME_INFOS);
const SUGGESTIONS = Object.fromEntries(
  Object.entries(PRESETS).map((
    [id, { rounds, tries }],
  ) => [id, { rounds: suggestRounds(MODES, rounds), tries }]),
);

const WHEN = [
  ...Object.entries(PRESETS).map(([value, { title, minutes }]) => ({
    value,
    title,
    description: `It lasts ${formatLength(minutes * 60_000)}, from when you press Start now.`,
  })),
  { value: "own", title: "Pick the times", description: "It starts and ends by itself." },
];
const TRIES = [
  ...["1", "3", "5", "10"].map((value) => ({ value, title: value })),
  { value: "", title: "No limit" },
].map((choice) => ({ ...choice, description: "In each round. A player's best one counts." }));
const NAMES = [
  { value: "chosen", title: "Players choose" },
  { value: "given", title: "Made up for them" },
];

export const handler: Handlers<Data> = {
  GET: async (request, ctx) => ctx.render(await readData(request, ctx)),

  async POST(request, ctx) {
    const form = await readForm(request, NewContestForm);
    try {
      const plan = planByForm(ctx.state.arcade, form);
      const player = await formPlayer(request, ctx, form.nonce);
      return seeOther(`/contests/${await createContest(ctx.state.arcade, player.id, plan)}`);
    } catch (error) {
      const { reason, status } = formRefusal(error);
      return ctx.render({ ...await readData(request, ctx), refused: { form, reason } }, { status });
    }
  },
};

async function readData(request: Request, ctx: Context<Data>): Promise<Data> {
  const { arcade, player } = ctx.state;
  const { contests } = await listContests(arcade, player?.id, publicOrigin(request, ctx));
  return { title: "Contests", contests, nonce: newToken() };
}

export default function Contests(page: PageProps<Data>): JSX.Element {
  const { contests, nonce, refused } = page.data;
  const sent = refused?.form;
  const [suggested] = Object.values(SUGGESTIONS);
  return (
    <Layout page={page}>
      <div>
        <h1>Contests</h1>
        <p class="quiet">
          For a class, an office or friends: one code, a big screen and a podium. No sign-up.
        </p>
      </div>
      <div class="contests-home">
        <aside>
          <CodeBox />
          {contests.length > 0 && <OwnContests contests={contests} />}
        </aside>
        <div class="new-match">
          <form class="card" method="post">
            <h2>Run a contest</h2>
            <input type="hidden" name="nonce" value={nonce} />
            {refused && <p class="warning" role="alert">{refused.reason}</p>}
            <label class="labelled">
              <span>Title</span>
              <input name="title" value={sent?.title} placeholder="Friday Cup" required />
            </label>
            <div class="when">
              <Choices name="when" title="When" choices={WHEN} chosen={sent?.when} />
            </div>
            <ContestTimes
              startsAt={sent && typedMoment(sent.startsAt)}
              endsAt={sent && typedMoment(sent.endsAt)}
              suggestions={sent ? {} : SUGGESTIONS}
            />
            <ModePicker modes={MODES} ticked={sent ? Object.keys(sent) : suggested.rounds} />
            <div class="tries">
              <Choices
                name="tries"
                title="Tries"
                choices={TRIES}
                chosen={sent?.tries ?? suggested.tries}
              />
            </div>
            <Choices name="names" title="Names" choices={NAMES} chosen={sent?.names} />
            <div class="send">
              <button type="submit" class="button primary large">Make the contest</button>
            </div>
          </form>
        </div>
      </div>
    </Layout>
  );
}

function OwnContests({ contests }: Pick<Data, "contests">): JSX.Element {
  return (
    <section class="card">
      <h2>Your contests</h2>
      <ul class="own-contests">
        {contests.map(({ contest, title, role, status, startsAt, endsAt }) => (
          <li key={contest}>
            <a href={`/contests/${contest}`}>
              <strong>
                <bdi>{title}</bdi> {status === "open" && <span class="badge">On now</span>}
              </strong>
              <small class="quiet">
                {role === "organiser" && "You run it · "}
                <ContestSchedule status={status} startsAt={startsAt} endsAt={endsAt} />
              </small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
