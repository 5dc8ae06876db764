import type { JSX } from "preact";
import { matchModeTitle, newMatchUrl } from "@/client/ui/match_terms.ts";
import { describeClock } from "@/client/ui/match_words.ts";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Choices, Switch } from "@/components/matches/Choices.tsx";
import { Tabs } from "@/components/Tabs.tsx";
import { REFUSAL_STATUS } from "@/schemas/common.ts";
import {
  CLOCK_PRESETS,
  InvitationForm,
  InvitationQuery,
  OPTION_FIELD,
} from "@/schemas/match_forms.ts";
import type { Player } from "@/schemas/players.ts";
import type { Context, Handlers, PageProps } from "@/server/http/context.ts";
import { formPlayer } from "@/server/http/form_player.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readForm, readQuery } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { inviteByForm } from "@/server/lobby/invitation_form.ts";
import { MATCH_MODES, type MatchMode, resolveMatchMode } from "@/server/lobby/match_modes.ts";
import { readPlayer } from "@/server/players/profiles.ts";
import { Refusal } from "@/server/refusal.ts";
import { newToken } from "@/server/secrets.ts";

interface Data extends PageHead, MatchMode {
  opponent?: Player;
  nonce: string;
  /** A form that was refused, to be put right. */
  refused?: { form: InvitationForm; reason: string };
}

const CLOCKS = Object.entries(CLOCK_PRESETS).map(([value, clock]) => ({
  value,
  title: describeClock(clock),
  description: !clock
    ? "Take your time over every move."
    : "days" in clock
    ? "Move when it suits you, and come back later."
    : `${clock.seconds / 60} minutes each, plus ${clock.increment} seconds a turn.`,
}));

export const handler: Handlers<Data> = {
  GET: async (_request, ctx) =>
    ctx.render(await readData(ctx, readQuery(ctx.url, InvitationQuery))),

  async POST(request, ctx) {
    const form = await readForm(request, InvitationForm);
    try {
      const player = await formPlayer(request, ctx, form.nonce);
      const { match } = await inviteByForm(
        ctx.state.arcade,
        player,
        form,
        publicOrigin(request, ctx),
      );
      return seeOther(`/match/${match}`);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === "rate_limited") throw error;
      const refused = { form, reason: error.message };
      return ctx.render({ ...await readData(ctx, form), refused }, {
        status: REFUSAL_STATUS[error.code],
      });
    }
  },
};

async function readData({ state }: Context<Data>, query: InvitationQuery): Promise<Data> {
  const { game, mode } = resolveMatchMode(query);
  const opponent = query.opponent && query.opponent !== state.player?.id
    ? await readPlayer(state.arcade, query.opponent)
    : undefined;
  const title = `Play ${game.title} with a friend`;
  return { title, accent: game.accent, game, mode, opponent, nonce: newToken() };
}

export default function NewMatch(page: PageProps<Data>): JSX.Element {
  const { game, mode, opponent, nonce, refused } = page.data;
  const sent = refused?.form;
  const tabs = MATCH_MODES.map((other) => ({
    title: matchModeTitle(other),
    href: newMatchUrl(other, opponent?.id),
    current: other.mode === mode,
  }));
  const firstMoves = [
    { value: "random", title: "Toss a coin" },
    { value: "me", title: "Me" },
    { value: "them", title: opponent ? "My opponent" : "My friend" },
  ];
  return (
    <Layout page={page}>
      <div class="new-match">
        <div class="heading-row">
          <h1>
            {opponent
              ? (
                <>
                  Invite <PlayerName player={opponent} />
                </>
              )
              : "Play a friend"}
          </h1>
          <Tabs label="Game" tabs={tabs} />
        </div>
        <form class="card" method="post">
          <input type="hidden" name="game" value={game.id} />
          <input type="hidden" name="mode" value={mode.id} />
          <input type="hidden" name="nonce" value={nonce} />
          {opponent && <input type="hidden" name="opponent" value={opponent.id} />}
          <p class="quiet">{mode.description}</p>
          {refused && <p class="warning" role="alert">{refused.reason}</p>}
          <Choices name="clock" title="Clock" choices={CLOCKS} chosen={sent?.clock} />
          {mode.options?.map(({ id, title, choices }) => (
            <Choices
              key={id}
              name={OPTION_FIELD + id}
              title={title}
              choices={choices}
              chosen={sent?.[OPTION_FIELD + id]}
              whenRated={choices.find(({ value }) => value === mode.ratedOptions?.[id])?.title}
            />
          ))}
          <Choices name="first" title="First move" choices={firstMoves} chosen={sent?.first} />
          <div class="switches">
            <Switch
              name="rated"
              title="Rated"
              description="With a clock, and no takebacks."
              checked={sent?.rated}
            />
            {!opponent && (
              <Switch
                name="listed"
                title="List it in the lobby"
                description="Anyone may join or watch."
                checked={sent?.listed}
              />
            )}
          </div>
          <div class="send">
            <button type="submit" class="button primary large">
              {opponent ? "Send the invitation" : "Get a link to send"}
            </button>
          </div>
        </form>
      </div>
    </Layout>
  );
}
