import { type ComponentType, type FunctionComponent, h, options, type VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { BUILD_INDEX, type BuildIndex, SERVICE_WORKER } from "./layout.ts";
import type { Context, Manifest, PageProps } from "./types.ts";

export type Page = ComponentType<PageProps>;

export type Render = (
  page: Page,
  ctx: Context & { secure: boolean },
  data: unknown,
  init?: ResponseInit,
) => Response;

const STYLESHEET = /<link rel="stylesheet" href="([^"]+)"/;

const PAGE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "content-security-policy": [
    "default-src 'self'",
    // Pages set accent colours and bar lengths in style attributes.
    "style-src-attr 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; "),
};

/** Lets a page share memory with its workers. On an insecure origin, browsers complain of it. */
const ISOLATION_HEADERS = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

export function createRenderer(root: string, manifest: Manifest, App: Page): Render {
  const index: BuildIndex = JSON.parse(Deno.readTextFileSync(root + BUILD_INDEX));
  const files = new Map(
    Object.entries(manifest.islands).map(([file, island]) => [island.default, file]),
  );

  return (Page, { url, state, secure }, data, init) => {
    const props: PageProps = { url, state, data, Component: () => <Page {...props} /> };
    const { html, islands } = renderWithIslands(() => <App {...props} />, files);
    const scripts = islands.map((file) =>
      `<script type="module" src="${index.islands[file]}"></script>`
    );
    const page = `<!DOCTYPE html>${html}`
      .replace(STYLESHEET, (link, url) => link.replace(url, index.assets[url]))
      .replace(
        "</head>",
        `<link rel="serviceworker" href="${SERVICE_WORKER}">${scripts.join("")}</head>`,
      );
    return new Response(page, {
      ...init,
      headers: { ...PAGE_HEADERS, ...secure && ISOLATION_HEADERS },
    });
  };
}

/** Wraps each island in an element that carries its props, and lists the islands met. */
function renderWithIslands(
  createTree: () => VNode,
  files: Map<unknown, string>,
): { html: string; islands: string[] } {
  const islands = new Set<string>();
  const otherHooks = options.vnode;
  options.vnode = (vnode) => {
    otherHooks?.(vnode);
    const file = files.get(vnode.type);
    if (!file) return;
    islands.add(file);
    const island = vnode.type as FunctionComponent;
    // A new function, or this hook would wrap the island again.
    const Content: FunctionComponent = (props) => island(props);
    vnode.type = (props: object) => (
      <div class="island" data-island={file} data-props={JSON.stringify(props)}>
        {h(Content, props)}
      </div>
    );
  };
  try {
    return { html: renderToString(createTree()), islands: [...islands] };
  } finally {
    options.vnode = otherHooks;
  }
}
