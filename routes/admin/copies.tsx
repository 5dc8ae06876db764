import type { JSX } from "preact";
import { AdminLayout } from "@/components/admin/AdminLayout.tsx";
import { OrderForm } from "@/components/admin/OrderForm.tsx";
import { counted, PlayerLink, RunRow, RunTitle } from "@/components/admin/Rows.tsx";
import type { CopiedRun } from "@/schemas/admin.ts";
import { type Copies, findCopies } from "@/server/admin/copies.ts";
import { type AdminData, adminPage } from "@/server/http/admin_page.ts";
import type { PageProps } from "@/server/http/context.ts";

type Content = Copies & { title: string };

export const handler = adminPage<Content>(async ({ state }) => (
  { title: "Copied runs", ...await findCopies(state.arcade) }
));

export default function CopiesPage(page: PageProps<AdminData<Content>>): JSX.Element {
  const { title, groups, complete } = page.data;
  return (
    <AdminLayout page={page} heading={title}>
      <p class="quiet">
        These runs repeat an earlier one on the same field, move for move. A very short run can do
        that by chance.
      </p>
      {!complete && (
        <p class="warning">
          Some runs have not been compared yet.{" "}
          <a class="link" href="/admin/copies">Compare more</a>
        </p>
      )}
      {complete && groups.length === 0 && <p class="card notice">No copies are showing.</p>}
      {groups.map((group) => <Group key={group.log} group={group} />)}
    </AdminLayout>
  );
}

function Group({ group }: { group: CopiedRun }): JSX.Element {
  const { log, first, copies, players, examples } = group;
  const amount = counted(copies, "copy", "copies");
  return (
    <section class="card">
      <div class="admin-bar">
        <div>
          <h2>
            <RunTitle run={{ ...first, hidden: false }} />
          </h2>
          <p class="quiet">{amount} by {counted(players, "player")}</p>
        </div>
        <OrderForm order={{ action: "hide-copies", log }} label={`Hide ${amount}`} look="primary" />
      </div>
      <ul class="admin-rows">
        {[first, ...examples].map((run) => (
          <RunRow key={run.id} run={run}>
            {run === first ? "First played by " : "Copied by "}
            <PlayerLink player={run.player} />
            {run.hidden && <span class="admin-mark">Hidden</span>}
          </RunRow>
        ))}
        {copies > examples.length && (
          <li class="quiet">And {counted(copies - examples.length, "more", "more")}</li>
        )}
      </ul>
    </section>
  );
}
