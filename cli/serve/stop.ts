export const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Set by a launcher that stays, which holds the server's input open for as long as it lives itself. */
export const LAUNCHED = "REPLAY_ARCADE_LAUNCHED";

/** Deno Deploy kills an instance five seconds after it has asked it to stop. */
const GRACE_MS = 4000;

/** On a signal, gives `finish` a few seconds and exits. */
export function stopWhenAsked(finish: () => Promise<void>): void {
  // Only the first request counts: Ctrl-C arrives from the terminal and again from the launcher.
  const { promise: asked, resolve: ask } = Promise.withResolvers<void>();
  for (const signal of STOP_SIGNALS) Deno.addSignalListener(signal, ask);
  // A launcher cannot pass SIGKILL on, and must not leave a server behind that holds the port.
  if (Deno.env.get(LAUNCHED)) Deno.stdin.readable.pipeTo(new WritableStream()).then(ask);

  asked.then(async () => {
    setTimeout(giveUp, GRACE_MS);
    await finish();
    Deno.exit(0);
  });
}

function giveUp(): never {
  console.error(`Stopped with requests still unanswered after ${GRACE_MS / 1000} seconds.`);
  Deno.exit(1);
}
