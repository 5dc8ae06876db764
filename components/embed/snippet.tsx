import { renderToString } from "preact-render-to-string";

/** The HTML that frames a board. Its height fits ten rows. */
export function embedSnippet(url: string, title: string): string {
  return renderToString(
    <iframe src={url} title={title} width="320" height="460" style="border:0;border-radius:14px" />,
  );
}
