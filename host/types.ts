// The part of Fresh 1.7's types that this app's routes use.

import type { ComponentType } from "preact";

export interface Context<Data = unknown, State = Record<string, unknown>> {
  url: URL;
  params: Record<string, string>;
  state: State;
  remoteAddr: Deno.NetAddr;
  destination: "route" | "notFound" | "static" | "internal";
  /** In middleware: the answer of whatever comes next. */
  next(): Promise<Response>;
  render(data: Data, init?: ResponseInit): Response | Promise<Response>;
  renderNotFound(data?: unknown): Response | Promise<Response>;
}

export type Handler<Data = unknown, State = Record<string, unknown>> = (
  request: Request,
  ctx: Context<Data, State>,
) => Response | Promise<Response>;

export type Handlers<Data = unknown, State = Record<string, unknown>> = Partial<
  Record<"GET" | "POST" | "PATCH" | "DELETE", Handler<Data, State>>
>;

export interface PageProps<Data = unknown, State = Record<string, unknown>> {
  url: URL;
  data: Data;
  state: State;
  /** In `_app.tsx`: the page. */
  Component: ComponentType;
}

/** What `fresh.gen.ts` exports. */
export interface Manifest {
  routes: Record<string, { default?: unknown; handler?: unknown }>;
  islands: Record<string, { default: unknown }>;
  baseUrl: string;
}
