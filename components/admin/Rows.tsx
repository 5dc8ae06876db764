// The lines that the host's lists are made of.

import type { ComponentChildren, JSX } from "preact";
import { Age } from "@/client/ui/Age.tsx";
import { formatNumber } from "@/client/ui/format.ts";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import type { ModeratedPlayer, ModeratedRun } from "@/schemas/admin.ts";
import type { Player } from "@/schemas/players.ts";
import { OrderForm } from "./OrderForm.tsx";

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

interface ListProps {
  title?: string;
  /** Stands in for the rows if there are none. */
  empty?: string;
  note?: ComponentChildren;
  children: JSX.Element[];
}

export function List({ title, empty, note, children }: ListProps): JSX.Element {
  return (
    <section class="card">
      {title && <h2>{title}</h2>}
      {note && <p class="quiet">{note}</p>}
      {children.length > 0 ? <ul class="admin-rows">{children}</ul> : <p class="quiet">{empty}</p>}
    </section>
  );
}

export function PlayerLink({ player }: { player: Player }): JSX.Element {
  return (
    <a class="link" href={`/admin/players/${player.id}`}>
      <PlayerName player={player} />
    </a>
  );
}

export function PlayerRow({ player }: { player: ModeratedPlayer }): JSX.Element {
  const { id, banned, nameLocked, deleteAt, createdAt } = player;
  return (
    <li>
      <div>
        <PlayerLink player={player} />
        {banned && (
          <span class="admin-mark">
            {deleteAt ? `To be deleted on ${deleteAt.slice(0, 10)}` : "Banned"}
          </span>
        )}
        {nameLocked && <span class="admin-mark">Name locked</span>}
        <p class="quiet">
          Joined <Age time={createdAt} />
        </p>
      </div>
      {deleteAt && <OrderForm order={{ action: "unban", player: id }} label="Put back" />}
    </li>
  );
}

export function RunTitle({ run }: { run: ModeratedRun }): JSX.Element {
  return (
    <>
      <b>{formatNumber(run.score)}</b> in {run.title}
      {run.hidden && <span class="admin-mark">Hidden</span>}
    </>
  );
}

export function RunButtons({ run }: { run: ModeratedRun }): JSX.Element {
  return (
    <>
      {run.replayUrl && <a class="button" href={run.replayUrl}>Watch</a>}
      <OrderForm
        order={{ action: run.hidden ? "unhide" : "hide", run: run.id }}
        label={run.hidden ? "Put back" : "Hide"}
      />
    </>
  );
}

export function RunRow(
  { run, children }: { run: ModeratedRun; children: ComponentChildren },
): JSX.Element {
  return (
    <li>
      <div>
        {children}
        <p class="quiet">
          Finished <Age time={run.finishedAt} />
        </p>
      </div>
      <div class="actions">
        <RunButtons run={run} />
      </div>
    </li>
  );
}
