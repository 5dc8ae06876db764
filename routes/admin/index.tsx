import type { JSX } from "preact";
import { Age } from "@/client/ui/Age.tsx";
import { AdminLayout } from "@/components/admin/AdminLayout.tsx";
import { OrderForm } from "@/components/admin/OrderForm.tsx";
import { List, PlayerLink, PlayerRow, RunButtons, RunTitle } from "@/components/admin/Rows.tsx";
import type { ModeratedPlayer, Reported } from "@/schemas/admin.ts";
import { REASONS } from "@/schemas/reports.ts";
import { findPlayers, listDeletions, ROWS_SHOWN } from "@/server/admin/lookup.ts";
import { listReported } from "@/server/admin/reports.ts";
import { type AdminData, adminPage } from "@/server/http/admin_page.ts";
import type { PageProps } from "@/server/http/context.ts";

interface Content {
  title: string;
  q?: string;
  found?: ModeratedPlayer[];
  reported: { shown: Reported[]; total: number };
  deletions: ModeratedPlayer[];
}

export const handler = adminPage<Content>(async ({ state: { arcade } }, { q }) => ({
  title: "Moderation",
  q,
  found: q ? await findPlayers(arcade, q) : undefined,
  reported: await listReported(arcade),
  deletions: await listDeletions(arcade),
}));

export default function Players(page: PageProps<AdminData<Content>>): JSX.Element {
  const { title, q, found, reported: { shown, total }, deletions } = page.data;
  const rowOf = (player: ModeratedPlayer): JSX.Element => (
    <PlayerRow key={player.id} player={player} />
  );
  return (
    <AdminLayout page={page} heading={title}>
      <form class="card" action="/admin" role="search">
        <h2>Find a player</h2>
        <div class="field-row">
          <input
            name="q"
            type="search"
            aria-label="Name, tag or link"
            placeholder="Name, #tag or link"
            dir="auto"
            value={q}
            required
          />
          <button type="submit" class="button primary">Find</button>
        </div>
      </form>
      {found && (
        <List
          title="Found"
          empty="No player has that name or tag."
          note={found.length >= ROWS_SHOWN && "There may be more. Add the tag to narrow it down."}
        >
          {found.map(rowOf)}
        </List>
      )}
      <List
        title="Reported"
        empty="No reports are waiting."
        note={total > shown.length && `The ${shown.length} most reported of ${total}.`}
      >
        {shown.map((one) => <ReportRow key={one.run?.id ?? one.player.id} reported={one} />)}
      </List>
      {deletions.length > 0 && <List title="To be deleted">{deletions.map(rowOf)}</List>}
    </AdminLayout>
  );
}

function ReportRow({ reported }: { reported: Reported }): JSX.Element {
  const { player, run, reasons, latestAt } = reported;
  return (
    <li>
      <div>
        {run
          ? (
            <>
              <RunTitle run={run} />, by{" "}
            </>
          )
          : "The name "}
        <PlayerLink player={player} />
        <p class="quiet">
          {reasons.map(({ reason, count }) => `${REASONS[reason]} (${count}) · `)}
          <Age time={latestAt} />
        </p>
      </div>
      <div class="actions">
        {run
          ? <RunButtons run={run} />
          : <a class="button" href={`/admin/players/${player.id}`}>Rename or ban</a>}
        <OrderForm order={{ action: "dismiss", player: player.id, run: run?.id }} label="Dismiss" />
      </div>
    </li>
  );
}
