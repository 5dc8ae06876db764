import type { JSX } from "preact";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import { AdminLayout } from "@/components/admin/AdminLayout.tsx";
import { LogRow } from "@/components/admin/Log.tsx";
import { OrderForm } from "@/components/admin/OrderForm.tsx";
import { List, PlayerRow, RunRow, RunTitle } from "@/components/admin/Rows.tsx";
import {
  GRACE_DAYS,
  type LogEntry,
  type ModeratedPlayer,
  type ModeratedRun,
} from "@/schemas/admin.ts";
import { readLog } from "@/server/admin/log.ts";
import { listOwnerOrBots, readModeratedPlayer, ROWS_SHOWN } from "@/server/admin/lookup.ts";
import { type AdminData, adminPage } from "@/server/http/admin_page.ts";
import type { PageProps } from "@/server/http/context.ts";
import { readId } from "@/server/http/request.ts";
import { friendlyName } from "@/server/players/names.ts";

interface Content {
  title: string;
  player: ModeratedPlayer;
  runs: ModeratedRun[];
  ownerOrBots: ModeratedPlayer[];
  log: LogEntry[];
  suggestion: string;
}

export const handler = adminPage<Content>(async (ctx) => {
  const { arcade } = ctx.state;
  const { player, runs } = await readModeratedPlayer(arcade, readId(ctx, "id"));
  const log = await readLog(arcade, { playerId: player.id, limit: ROWS_SHOWN });
  const ownerOrBots = await listOwnerOrBots(arcade, player);
  return { title: "Moderation", player, runs, ownerOrBots, log, suggestion: friendlyName() };
});

export default function PlayerPage(page: PageProps<AdminData<Content>>): JSX.Element {
  const { player, runs, ownerOrBots, log, suggestion } = page.data;
  return (
    <AdminLayout page={page} heading={<PlayerName player={player} />}>
      <div class="admin-columns">
        <NameCard player={player} suggestion={suggestion} />
        {player.deleteAt ? <DeletedCard player={player} /> : <BanCards player={player} />}
        {!player.ownerId && <BotCard player={player} />}
      </div>
      {ownerOrBots.length > 0 && (
        <List
          title={player.ownerId ? "Owner" : "Bots"}
          note="Bots are banned, put back and deleted with their owner."
        >
          {ownerOrBots.map((other) => <PlayerRow key={other.id} player={other} />)}
        </List>
      )}
      <List
        title="Runs"
        empty="No finished runs."
        note={runs.length === ROWS_SHOWN && "Those on a board, and then the latest."}
      >
        {runs.map((run) => (
          <RunRow key={run.id} run={run}>
            <RunTitle run={run} />
          </RunRow>
        ))}
      </List>
      {log.length > 0 && (
        <List title="What has been done">
          {log.map((entry) => <LogRow key={entry.id} entry={entry} />)}
        </List>
      )}
    </AdminLayout>
  );
}

type CardProps = { player: ModeratedPlayer };

function NameCard({ player, suggestion }: CardProps & { suggestion: string }): JSX.Element {
  const { id, name, nameLocked } = player;
  return (
    <section class="card">
      <h2>Name{nameLocked && <span class="admin-mark">Locked</span>}</h2>
      <p class="quiet">They cannot change a name that you give them, until you unlock it.</p>
      <OrderForm
        order={{ action: "rename", player: id }}
        label={nameLocked ? "Rename" : "Rename and lock"}
      >
        <input
          name="name"
          aria-label="New name"
          dir="auto"
          value={nameLocked ? name : suggestion}
          required
        />
      </OrderForm>
      {nameLocked && <OrderForm order={{ action: "unlock", player: id }} label="Unlock" />}
    </section>
  );
}

function BotCard({ player: { id, bot } }: CardProps): JSX.Element {
  return (
    <section class="card">
      <h2>Bot{bot && <span class="admin-mark">Marked</span>}</h2>
      <p class="quiet">
        A bot is labelled, its scores and ratings move to the bots' boards, and it is in no contest.
      </p>
      {bot
        ? <OrderForm order={{ action: "unmark-bot", player: id }} label="Mark as a person" />
        : <OrderForm order={{ action: "mark-bot", player: id }} label="Mark as a bot" />}
    </section>
  );
}

function BanCards({ player: { id, banned } }: CardProps): JSX.Element {
  return (
    <>
      <section class="card">
        <h2>Ban{banned && <span class="admin-mark">Banned</span>}</h2>
        <p class="quiet">
          A banned player can play and save, but nobody else sees their name, scores or replays.
        </p>
        {banned
          ? <OrderForm order={{ action: "unban", player: id }} label="Lift the ban" />
          : <OrderForm order={{ action: "ban", player: id }} label="Ban" look="danger" />}
      </section>
      <section class="card">
        <h2>Delete</h2>
        <p class="quiet">
          Bans them now. After {GRACE_DAYS} days, their name, saves and scores go for good.
        </p>
        <OrderForm order={{ action: "delete", player: id }} label="Delete" look="danger" />
      </section>
    </>
  );
}

function DeletedCard({ player: { id, deleteAt } }: CardProps): JSX.Element {
  return (
    <section class="card">
      <h2>To be deleted</h2>
      <p class="warning">
        This player is banned. On {deleteAt?.slice(0, 10)} at {deleteAt?.slice(11, 16)}{" "}
        UTC their name, saves, scores and replays go for good.
      </p>
      <OrderForm order={{ action: "unban", player: id }} label="Put back" look="primary" />
    </section>
  );
}
