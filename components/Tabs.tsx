import type { JSX } from "preact";

export interface Tab {
  title: string;
  href: string;
  current: boolean;
}

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ title, href, current }) => (
        <a key={href} href={href} aria-current={current}>{title}</a>
      ))}
    </nav>
  );
}
