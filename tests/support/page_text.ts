/** The words of a page's body, one space apart, without the tags that follow players' names. */
export function textOf(html: string): string {
  return html.slice(html.indexOf("<body")).replace(/<small class="tag">.*?<\/small>|<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
}
