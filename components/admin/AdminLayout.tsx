import type { ComponentChildren, JSX } from "preact";
import type { LogEntry } from "@/schemas/admin.ts";
import type { Player } from "@/schemas/players.ts";
import { Layout } from "../Layout.tsx";
import { Tabs } from "../Tabs.tsx";
import { Deed, Undo } from "./Log.tsx";
import { OrderForm, Proof } from "./OrderForm.tsx";

interface Props {
  page: {
    url: URL;
    state: { player?: Player };
    data: { proof: string; done?: LogEntry; problem?: { message: string } };
  };
  heading: ComponentChildren;
  children: ComponentChildren;
}

const TABS = [["/admin", "Players"], ["/admin/copies", "Copies"], ["/admin/log", "Log"]];

export function AdminLayout({ page, heading, children }: Props): JSX.Element {
  const { proof, done, problem } = page.data;
  const section = page.url.pathname.replace(/\/players\/.*/, "");
  return (
    <Layout page={page}>
      <Proof.Provider value={proof}>
        <div class="admin-bar">
          <Tabs
            label="Moderation"
            tabs={TABS.map(([href, title]) => ({ href, title, current: href === section }))}
          />
          <OrderForm order={{ action: "sign-out" }} label="Sign out" />
        </div>
        <h1>{heading}</h1>
        {problem && (
          <div class="admin-news" role="alert">
            <p>{problem.message.replace(/^"name"/, "A name")}</p>
          </div>
        )}
        {!problem && done && (
          <div class="admin-news" role="status">
            <p>
              <Deed entry={done} />
            </p>
            <Undo entry={done} />
          </div>
        )}
        {children}
      </Proof.Provider>
    </Layout>
  );
}
