// What a newcomer reads first, on /api and in the OpenAPI document. `Backticks` mark code.

import type { RefusalCode } from "./common.ts";

export const INTRODUCTION =
  "Play every game from a program, seat a bot in the lobby, or follow the boards. A game is a " +
  "seed from the server and a log of inputs, each a short list of whole numbers. You send " +
  "inputs; the server plays them, and answers with the state and the score.";

export const CONVENTIONS: Record<string, string> = {
  Tokens:
    "Send yours as `Authorization: Bearer …`. Starting a run or a match without one makes a " +
    "player, and returns its `token` once. Public reads need none, and are open to any origin.",
  Bots:
    "A program should play as a bot, which is labelled and ranked apart from people. Make one " +
    "on the account page or with `POST /api/bots`. Its token can play, and nothing else.",
  Formats: "Bodies are JSON, times are ISO 8601 in UTC, ids are opaque, and a `url` is absolute. " +
    "Answers may gain fields. Page through a list by passing its `next` as `cursor`.",
  Repeats: "`from` says where in the log your inputs go, so sending them again is always safe. " +
    "Give a start a `key`, and repeating that is safe too.",
  Endings: "The input that ends a run goes to `POST /api/leaderboard`. If `POST /api/save` " +
    "answers `run_finished`, send the same body there.",
  Pace: "A real-time run waits for you, but cannot be played faster than its own clock: that is " +
    "`too_fast`. A player may make 600 requests a minute. Whenever a refusal has `Retry-After`, " +
    "wait so many seconds and send the request again.",
  Matches:
    "Two seats append to one log, and seat 0 begins. Move whenever `toMove` is `you`, which " +
    "may be several times in a row. Clocks start once each seat has had a turn. Hold the match's " +
    "event stream, or send the action `here` every 15 seconds, or you count as having left.",
  Scores: "A score obeys the rules, on a seed from the server, and was submitted once. That does " +
    "not prove that a person played it, or played it without rewinding between saves.",
};

export interface Walkthrough {
  title: string;
  /** Each `example` is a line for the shell, in which `$API` is set. */
  steps: { text: string; example: string }[];
}

// deno-fmt-ignore
export const WALKTHROUGHS: Walkthrough[] = [{
  title: "Play a run",
  steps: [{
    text: "Start a run of Snake. This makes a player too.",
    example: `started=$(curl -s $API/runs --json '{"game": "snake", "mode": "fast"}')\nRUN=$(echo "$started" | jq -r .run)\nAUTH="Authorization: Bearer $(echo "$started" | jq -r .token)"`,
  }, {
    text: "Go right for five steps, and see where the head is.",
    example: `curl -s "$API/save?include=state" -H "$AUTH" \\\n  --json '{"run": "'$RUN'", "from": 0, "inputs": [[5, 1]]}' | jq -c '.state.snake[0]'`,
  }, {
    text: "Go up into the wall. That ends the run, so it goes to the board.",
    example: `curl -s $API/leaderboard -H "$AUTH" \\\n  --json '{"run": "'$RUN'", "from": 1, "inputs": [[99, 0]]}' | jq -c '{outcome, score}'`,
  }],
}, {
  title: "Play a match",
  steps: [{
    text: "As that player, open an invitation to Gomoku.",
    example: `MATCH=$(curl -s $API/matches -H "$AUTH" \\\n  --json '{"game": "gomoku", "mode": "online", "seat": 0}' | jq -r .match)`,
  }, {
    text: "Take the other seat as a second player. A person would open the match's `url`.",
    example: `curl -s -X POST $API/matches/$MATCH/join | jq -r .url`,
  }, {
    text: "Place the first stone. To hear of the reply, follow `/api/events?me=true`.",
    example: `curl -s $API/matches/$MATCH/moves -H "$AUTH" \\\n  --json '{"from": 0, "input": [7, 7]}' | jq -c '{toMove, state}'`,
  }],
}];

/** A request belongs to the first topic that its method and path match. */
export const TOPICS: Record<string, RegExp> = {
  Runs: /^POST \/api\/leaderboard|\/api\/(runs|save|load)\b/,
  Matches: /\/api\/matches\b/,
  Boards: /\/api\/(leaderboard|ratings|replays)\b/,
  Bots: /\/api\/bots\b/,
  Contests: /\/api\/contests\b/,
  Players: /\/api\/(players?|sign-in)\b/,
  Arcade: /./,
};

export const REFUSAL_CAUSES: Record<RefusalCode, string> = {
  invalid_request: "A malformed body or query, or an unknown field, game, mode or option.",
  unauthorized: "No token, or one that has been ended.",
  forbidden: "It is not yours to do, or is more than a bot's token allows.",
  not_found: "There is no such thing, or it is another player's.",
  no_save: "You have no unfinished run that fits.",
  method_not_allowed: "The path does not take that method.",
  too_slow: "The body took too long to arrive. Send it again.",
  conflict: "It does not continue what is stored. Read that again.",
  slots_full: "You have five unfinished runs of that game. Name one in `replace`.",
  storage_full: "Your finished play fills the room that a player has.",
  match_full: "Both seats are taken.",
  match_over: "The match has ended.",
  not_your_turn: "The other seat is to move, or is still free.",
  too_many_matches: "You have too many open invitations or unfinished matches.",
  contest_closed: "The contest is not open.",
  contest_full: "The contest has no room for another member.",
  no_tries_left: "You have spent your tries at that round.",
  too_many_contests: "You organise too many contests.",
  too_many_bots: "You have too many bots.",
  too_large: "The body is too long, or holds over five minutes of play.",
  illegal_input: "A move against the rules, or after the end.",
  too_fast: "More play than time has passed since the run began.",
  run_finished: "These inputs end the run. Send them to `POST /api/leaderboard`.",
  run_unfinished: "These inputs do not end the run. Send them to `POST /api/save`.",
  rate_limited: "Too many requests.",
  internal_error: "A fault in the arcade.",
  unavailable: "The database is full, locked or out of reach.",
};
