import type { OwnedToken } from "@/db/tokens.ts";
import { AppendRequest } from "@/schemas/runs.ts";
import type { Arcade } from "../arcade.ts";
import type { Sender } from "../runs/append.ts";
import { readBody } from "./body.ts";
import type { Context } from "./context.ts";
import { clientAddress } from "./origin.ts";
import { parseJson } from "./request.ts";

/** Beside its body, an append holds a run's state while it waits. */
const OVERHEAD_BYTES = 8 * 1024;

const MAX_BODY_KB = 256;

/** Reads an append, once there is room for it, and answers with what `apply` makes of it. */
export async function appendResponse(
  request: Request,
  ctx: Context,
  token: OwnedToken,
  apply: (arcade: Arcade, sender: Sender, append: AppendRequest) => Promise<object>,
): Promise<Response> {
  const { arcade } = ctx.state;
  const { playerId } = token;
  const address = clientAddress(request, ctx);
  using held = new DisposableStack();
  const reserve = (bytes: number): void =>
    void held.use(arcade.limits?.appends.hold(bytes, address, playerId));

  reserve(OVERHEAD_BYTES);
  const text = await readBody(request, { maxKb: MAX_BODY_KB, reserve });
  await arcade.limits?.paceBody(address, text.length);
  const sender = { token, playerId, address };
  // Parsing a long body takes milliseconds, so it waits its turn too.
  const append = await arcade.processor.run(sender, {
    next: () => ({ done: true, value: parseJson(text, AppendRequest) }),
  });
  return Response.json(await apply(arcade, sender, append));
}
