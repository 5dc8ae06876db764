// People and bots are ranked apart. An address that does not say which means people.

import type { JSX } from "preact";
import { formatNumber } from "@/client/ui/format.ts";
import type { Who } from "@/schemas/players.ts";
import { Tabs } from "./Tabs.tsx";

/** What to add to a board's query for the board that this player is on. */
export function whoParameter({ bot }: { bot?: boolean }): string {
  return bot ? "&who=bots" : "";
}

/** Such as "12 players" or "1 bot". */
export function countRanked(total: number, who: Who): string {
  return `${formatNumber(total)} ${who === "bots" ? "bot" : "player"}${total === 1 ? "" : "s"}`;
}

export function WhoTabs(
  { current, peopleHref }: { current: Who; peopleHref: string },
): JSX.Element {
  const tabs = [
    { title: "People", href: peopleHref, current: current === "people" },
    { title: "Bots", href: peopleHref + whoParameter({ bot: true }), current: current === "bots" },
  ];
  return <Tabs label="People or bots" tabs={tabs} />;
}
