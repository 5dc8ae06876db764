// What both ends of live play must agree on.

/** A quiet event stream gets a `ping` this often, so that silence means a lost connection. */
export const PING_MS = 5000;

/** All that players can say to each other. There is no free chat, since children play here. */
export const PHRASES = {
  hello: "Hello!",
  luck: "Good luck!",
  nice: "Nice move!",
  oops: "Oops!",
  thinking: "Let me think…",
  played: "Well played!",
  thanks: "Thanks for the game!",
} as const;

export type Phrase = keyof typeof PHRASES;
