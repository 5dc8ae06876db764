import type { JSX } from "preact";
import { AdminLayout } from "@/components/admin/AdminLayout.tsx";
import { LogRow } from "@/components/admin/Log.tsx";
import { OrderForm } from "@/components/admin/OrderForm.tsx";
import { List } from "@/components/admin/Rows.tsx";
import type { LogEntry } from "@/schemas/admin.ts";
import { readLog } from "@/server/admin/log.ts";
import { ROWS_SHOWN } from "@/server/admin/lookup.ts";
import { type AdminData, adminPage } from "@/server/http/admin_page.ts";
import type { PageProps } from "@/server/http/context.ts";

type Content = { title: string; log: LogEntry[] };

export const handler = adminPage<Content>(async ({ state }, { before }) => ({
  title: "Who did what",
  log: await readLog(state.arcade, { olderThan: before, limit: ROWS_SHOWN + 1 }),
}));

export default function LogPage(page: PageProps<AdminData<Content>>): JSX.Element {
  const { title, log } = page.data;
  return (
    <AdminLayout page={page} heading={title}>
      <List
        empty="There is nothing older."
        note="Undo sets back whatever has not been changed again since. What is gone for good stays gone."
      >
        {log.slice(0, ROWS_SHOWN).map((entry) => <LogRow key={entry.id} entry={entry} />)}
      </List>
      <div class="admin-bar">
        {log.length > ROWS_SHOWN && (
          <a class="button" href={`/admin/log?before=${log[ROWS_SHOWN - 1].id}`}>Older</a>
        )}
        <OrderForm order={{ action: "sign-out-all" }} label="Sign every moderator out" />
      </div>
    </AdminLayout>
  );
}
