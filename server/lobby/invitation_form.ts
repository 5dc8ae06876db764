import { CLOCK_PRESETS, type InvitationForm, OPTION_FIELD } from "@/schemas/match_forms.ts";
import type { Match, MatchRequest } from "@/schemas/matches.ts";
import type { Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { findVersus } from "../games.ts";
import { createMatch } from "../matches/invitations.ts";
import { deriveToken } from "../secrets.ts";

const SEATS_BY_FIRST = { random: undefined, me: 0, them: 1 } as const;

/** The same form again gives the same match, unless a choice has changed or the match has ended. */
export async function inviteByForm(
  arcade: Arcade,
  player: Player,
  form: InvitationForm,
  origin: string,
): Promise<Match> {
  const request = toRequest(form);
  for (let key = deriveToken(form.nonce, JSON.stringify(request));; key = deriveToken(key)) {
    const match = await createMatch(arcade, player, { ...request, key }, origin);
    if (match.status === "waiting" || match.status === "playing") return match;
  }
}

function toRequest(form: InvitationForm): MatchRequest {
  const { game, mode, rated, listed, opponent, first } = form;
  const clock = CLOCK_PRESETS[form.clock];
  const { options: offered = [], ratedOptions } = findVersus(game, mode);
  const chosen = offered.flatMap(({ id }) => {
    const value = form[OPTION_FIELD + id];
    return value === undefined ? [] : [[id, value]];
  });
  const options = { ...Object.fromEntries(chosen), ...rated ? ratedOptions : {} };
  return { game, mode, options, clock, rated, listed, opponent, seat: SEATS_BY_FIRST[first] };
}
