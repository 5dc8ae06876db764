import type { OwnedToken } from "@/db/tokens.ts";
import type * as host from "@/host/types.ts";
import type { Player } from "@/schemas/players.ts";
import type { Session } from "../admin/sessions.ts";
import type { Arcade } from "../arcade.ts";
import type { TokenCookie } from "./cookie.ts";

export type OwnCookie = TokenCookie & { stored: OwnedToken };

export interface State {
  arcade: Arcade;
  /** Set for pages: the arcade's public address, which a proxy may give apart from the URL. */
  origin?: string;
  /** Set once the request has been found to come from a player. */
  player?: Player;
  /** Set along with `player`. Unlike that, it is for no one else's eyes. */
  token?: OwnedToken;
  /** The request's cookies that this arcade knows. Two tabs that start at once get one each. */
  ownCookies?: OwnCookie[];
  /** A token for the answer to store in the cookie, or null to clear it. */
  cookie?: string | null;
  /** Set under /admin, if the request is the host's. */
  admin?: Session;
}

export type Context<Data = unknown> = host.Context<Data, State>;
export type Handlers<Data = unknown> = host.Handlers<Data, State>;
export type PageProps<Data = unknown> = host.PageProps<Data, State>;

/** Gives every route of `manifest` its `arcade`, ahead of the app's own middleware. */
export function withArcade(manifest: host.Manifest, arcade: Arcade): host.Manifest {
  const path = "./routes/_middleware.ts";
  const inject = (_request: Request, ctx: Context): Promise<Response> => {
    ctx.state.arcade = arcade;
    return ctx.next();
  };
  const handler = [inject, manifest.routes[path].handler].flat();
  return { ...manifest, routes: { ...manifest.routes, [path]: { handler } } };
}
