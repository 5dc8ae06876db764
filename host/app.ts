import { fileURLToPath } from "node:url";
import { Hono } from "hono";
import { getPath } from "hono/utils/url";
import { middlewareFiles, pathPattern, routeFiles } from "./conventions.ts";
import { createRenderer, type Page, type Render } from "./render.tsx";
import { Router } from "./router.ts";
import { serveStaticFiles } from "./static.ts";
import type { Context, Handler, Handlers, Manifest } from "./types.ts";

export type App = (request: Request, connection: Connection) => Response | Promise<Response>;

type Connection = Pick<Deno.ServeHandlerInfo<Deno.NetAddr>, "remoteAddr">;

type Answer = (
  request: Request,
  connection: Connection,
  params: Context["params"],
) => Promise<Response>;

interface Route {
  /** The middleware, then the route's own handler. */
  chain: Handler[];
  destination: Context["destination"];
  render(ctx: RequestContext, data: unknown, init?: ResponseInit): Response;
  renderNotFound(ctx: RequestContext, data: unknown): Response;
}

const RENDER_ONLY: Handlers = { GET: (_, ctx) => ctx.render(undefined) };

/** Serves a Fresh 1.7 manifest: its routes, middleware, error pages, islands and files. */
export function createApp(manifest: Manifest): App {
  const root = fileURLToPath(new URL(".", manifest.baseUrl));
  const special = (file: string): Manifest["routes"][string] => manifest.routes[`./routes/${file}`];
  const renderPage: Render = createRenderer(root, manifest, special("_app.tsx").default as Page);
  const files = Object.keys(manifest.routes);

  const middlewareOf = (pattern: string): Handler[] =>
    middlewareFiles(files, pattern).flatMap((file) => {
      const { handler } = manifest.routes[file];
      if (!handler) throw new Error(`${file} must export a "handler".`);
      return handler as Handler | Handler[];
    });

  const renderNotFound = (ctx: RequestContext, data: unknown): Response =>
    renderPage(special("_404.tsx").default as Page, ctx, data, { status: 404 });

  function mount(
    destination: Route["destination"],
    pattern: string,
    handler: Handler,
    page?: Page,
  ): Answer {
    const route: Route = {
      chain: [...middlewareOf(pattern), handler],
      destination,
      render: (ctx, data, init) => renderPage(page as Page, ctx, data, init),
      renderNotFound,
    };
    return async (request, connection, params) => {
      const ctx = new RequestContext(request, connection, params, route);
      try {
        return await ctx.next();
      } catch (error) {
        console.error("%s %s failed:", request.method, ctx.url.pathname, error);
        return renderPage(special("_500.tsx").default as Page, ctx, undefined, { status: 500 });
      }
    };
  }

  const router = new Router<Answer>();
  for (const file of routeFiles(files)) {
    const { handler = RENDER_ONLY, default: page } = manifest.routes[file];
    const pattern = pathPattern(file);
    const answer = typeof handler === "function"
      ? handler as Handler
      : byMethod(handler as Handlers);
    router.add(pattern, mount("route", pattern, answer, page as Page));
    // Behind the route's middleware, which may be keeping the route a secret.
    if (pattern !== "/") router.add(`${pattern}/`, mount("route", pattern, withoutTrailingSlash));
  }
  const staticFiles = new Hono<{ Bindings: Connection }>();
  serveStaticFiles(staticFiles, `${root}static`);
  const notFound = mount("notFound", "/", (_, ctx) => ctx.renderNotFound());
  staticFiles.notFound((c) => notFound(c.req.raw, c.env, {}));

  return (request, connection) => {
    if (!hasValidHost(request)) {
      return new Response("The Host header is malformed.", { status: 400 });
    }
    const found = router.match(getPath(request));
    if (!found) return staticFiles.fetch(request, connection);
    const answer = found.target(request, connection, found.params);
    return request.method === "HEAD" ? answer.then((full) => new Response(null, full)) : answer;
  };
}

/** Deno builds the URL from whatever this header holds, even a path or a query. */
function hasValidHost({ headers, url }: Request): boolean {
  return !/[/\\?#@]|^$/.test(headers.get("host") ?? "none") && URL.canParse(url);
}

/** The location starts with a single slash, since a browser takes two for another host. */
function withoutTrailingSlash(_: Request, { url }: Context): Response {
  const location = `/${url.pathname.split("/").filter(Boolean).join("/")}${url.search}`;
  return new Response(null, { status: 308, headers: { location } });
}

function byMethod(handlers: Handlers): Handler {
  const allow = Object.keys(handlers).join(", ");
  const byName = new Map(Object.entries(handlers));
  return (request, ctx) => {
    const handler = byName.get(request.method === "HEAD" ? "GET" : request.method);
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
