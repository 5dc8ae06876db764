import { fileURLToPath } from "node:url";
import { Hono } from "hono";
import { createRenderer, type Page, type Render } from "./render.tsx";
import { serveStaticFiles } from "./static.ts";
import type { Context, Handler, Handlers, Manifest } from "./types.ts";

export type App = (request: Request, connection: Connection) => Response | Promise<Response>;

type Connection = Pick<Deno.ServeHandlerInfo<Deno.NetAddr>, "remoteAddr">;

interface Route {
  /** The middleware, then the route's own handler. */
  chain: Handler[];
  destination: Context["destination"];
  render(ctx: RequestContext, data: unknown, init?: ResponseInit): Response;
  renderNotFound(ctx: RequestContext, data: unknown): Response;
}

/** Serves a Fresh 1.7 manifest: its routes, root middleware, error pages, islands and files. */
export function createApp(manifest: Manifest): App {
  const root = fileURLToPath(new URL(".", manifest.baseUrl));
  const special = (file: string): Manifest["routes"][string] => manifest.routes[`./routes/${file}`];
  const renderPage: Render = createRenderer(root, manifest, special("_app.tsx").default as Page);
  const middleware = [special("_middleware.ts").handler].flat() as Handler[];

  const renderNotFound = (ctx: RequestContext, data: unknown): Response =>
    renderPage(special("_404.tsx").default as Page, ctx, data, { status: 404 });

  function mount(destination: Route["destination"], handler: Handler, page?: Page) {
    const route: Route = {
      chain: [...middleware, handler],
      destination,
      render: (ctx, data, init) => renderPage(page as Page, ctx, data, init),
      renderNotFound,
    };
    return async (request: Request, connection: Connection, params: Context["params"]) => {
      const ctx = new RequestContext(request, connection, params, route);
      try {
        return await ctx.next();
      } catch (error) {
        console.error(`${request.method} ${ctx.url.pathname} failed: ${error}`);
        return renderPage(special("_500.tsx").default as Page, ctx, undefined, { status: 500 });
      }
    };
  }

  const hono = new Hono<{ Bindings: Connection }>();
  serveStaticFiles(hono, `${root}static`);
  for (const [file, module] of Object.entries(manifest.routes)) {
    if (file.includes("/_")) continue;
    const handlers = (module.handler ?? { GET: (_, ctx) => ctx.render(undefined) }) as Handlers;
    const handle = mount("route", byMethod(handlers), module.default as Page);
    hono.all(pathPattern(file), (c) => handle(c.req.raw, c.env, encoded(c.req.param())));
  }
  const notFound = mount("notFound", (_, ctx) => ctx.renderNotFound());
  hono.notFound((c) => notFound(c.req.raw, c.env, {}));
  return (request, connection) => hono.fetch(request, connection);
}

/** `./routes/players/[id].tsx` is `/players/:id`. */
function pathPattern(file: string): string {
  return file.replace(/^\.\/routes|(\/index)?\.tsx?$/g, "").replace(/\[(\w+)\]/g, ":$1") || "/";
}

/** Hono decodes parameters; Fresh does not. */
function encoded(params: Context["params"]): Context["params"] {
  for (const name in params) params[name] = encodeURIComponent(params[name]);
  return params;
}

function byMethod(handlers: Handlers): Handler {
  const allow = Object.keys(handlers).join(", ");
  return (request, ctx) => {
    const handler = handlers[request.method === "HEAD" ? "GET" : request.method as keyof Handlers];
    return handler?.(request, ctx) ?? new Response(null, { status: 405, headers: { allow } });
  };
}

/** The URL and the address cost more than a cached answer does, so they are read only on demand. */
class RequestContext implements Context {
  readonly state = {};
  #url?: URL;
  #position = 0;

  constructor(
    private readonly request: Request,
    private readonly connection: Connection,
    readonly params: Context["params"],
    private readonly route: Route,
  ) {}

  get url(): URL {
    return this.#url ??= new URL(this.request.url);
  }

  get remoteAddr(): Deno.NetAddr {
    return this.connection.remoteAddr;
  }

  /** Browsers send this header only to origins that they count as secure, proxy or not. */
  get secure(): boolean {
    return this.request.headers.has("sec-fetch-site");
  }

  get destination(): Context["destination"] {
    return this.route.destination;
  }

  next(): Promise<Response> {
    return Promise.resolve(this.route.chain[this.#position++](this.request, this));
  }

  render(data: unknown, init?: ResponseInit): Response {
    return this.route.render(this, data, init);
  }

  renderNotFound(data?: unknown): Response {
    return this.route.renderNotFound(this, data);
  }
}
