import type { ComponentChildren, JSX } from "preact";
import { Age } from "@/client/ui/Age.tsx";
import { type ActionKind, GRACE_DAYS, type LogEntry } from "@/schemas/admin.ts";
import { OrderForm } from "./OrderForm.tsx";
import { counted, PlayerLink } from "./Rows.tsx";

type Phrase = (who: ComponentChildren, entry: LogEntry) => ComponentChildren[];

const DEEDS: Record<ActionKind, Phrase> = {
  "hide": (who) => ["Hid a run of ", who],
  "unhide": (who) => ["Put back a run of ", who],
  "hide-copies": (
    _,
    { count },
  ) => ["Hid ", count ? counted(count, "copy", "copies") : "copies", " of a run"],
  "ban": (who) => ["Banned ", who],
  "unban": (who) => ["Put back ", who],
  "rename": (who, { names, isUndo }) => {
    if (!names || isUndo) return ["Renamed ", who];
    if (names.before === names.after) return ["Locked the name of ", who];
    return ["Renamed ", who, " from ", quoted(names.before), " to ", quoted(names.after)];
  },
  "unlock": (who) => ["Unlocked the name of ", who],
  "mark-bot": (who) => ["Marked ", who, " as a bot"],
  "unmark-bot": (who) => ["Marked ", who, " as a person"],
  "delete": (who) => ["Deleted ", who, `, with ${GRACE_DAYS} days to undo it`],
  "dismiss": (who) => ["Dismissed reports about ", who],
  "link": (_, { detail }) => ["Made a link for ", quoted(detail ?? "")],
  "enter": () => ["Signed in"],
  "sign-out": () => ["Signed out"],
  "sign-out-all": () => ["Signed everyone out"],
  "erase": (_, { detail }) => [`Deleted player #${detail} for good`],
  "prune": (_, { detail }) => [`Removed ${detail} for good`],
  "compact": () => ["Compacted the database"],
};

function quoted(name: string): JSX.Element {
  return (
    <q>
      <bdi>{name}</bdi>
    </q>
  );
}

export function Deed({ entry }: { entry: LogEntry }): JSX.Element {
  const { player, kind, isUndo } = entry;
  const who = player ? <PlayerLink player={player} /> : "a player who is gone for good";
  return <>{isUndo && "Undid: "}{DEEDS[kind](who, entry)}</>;
}

export function Undo({ entry: { id, undo } }: { entry: LogEntry }): JSX.Element | null {
  if (undo === "possible") return <OrderForm order={{ action: "undo", id }} label="Undo" />;
  return undo === "done" ? <span class="quiet">Undone</span> : null;
}

export function LogRow({ entry }: { entry: LogEntry }): JSX.Element {
  return (
    <li>
      <div>
        <Deed entry={entry} />
        <p class="quiet">
          <bdi>{entry.actor}</bdi> · {entry.via} · <Age time={entry.at} />
        </p>
      </div>
      <Undo entry={entry} />
    </li>
  );
}
