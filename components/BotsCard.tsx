import type { ComponentChildren, JSX } from "preact";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import { type BotNews, MAX_BOTS, type OwnBot } from "@/schemas/bots.ts";
import type { Player } from "@/schemas/players.ts";
import { Confirm, Form } from "./AccountForms.tsx";
import { PlayerLink } from "./PlayerLink.tsx";

interface Props {
  player: Player;
  nonce: string;
  news?: BotNews;
  /** The token, if one has just been made. */
  children?: ComponentChildren;
}

/** On the account page. */
export function BotsCard({ bots, ...props }: Props & { bots: OwnBot[] }): JSX.Element {
  const { player, nonce, news } = props;
  const rejected = news?.rejected?.bot ? undefined : news?.rejected;
  return (
    <section class="card" id="bots">
      <h2>Your bots</h2>
      <p class="quiet">
        A bot is a program that plays through{" "}
        <a class="link" href="/api">the API</a>. It is labelled as one, and ranked on boards of its
        own.
      </p>
      {bots.length > 0 && (
        <ul class="bots">{bots.map((bot) => <BotRow key={bot.id} {...props} bot={bot} />)}</ul>
      )}
      {bots.length < MAX_BOTS
        ? (
          <Form player={player} action="make-bot" fields={{ nonce }} card="new-token">
            <NameField label="A new bot's name" button="Make a bot" {...rejected} />
          </Form>
        )
        : <p class="quiet">You have {MAX_BOTS} bots. To make another, delete one.</p>}
    </section>
  );
}

function BotRow({ bot, player, nonce, news, children }: Props & { bot: OwnBot }): JSX.Element {
  const form = { player, fields: { bot: bot.id }, card: "bots" };
  const rejected = news?.rejected?.bot === bot.id ? news.rejected : undefined;
  return (
    <li>
      <div class="bot-name">
        {bot.banned ? <PlayerName player={bot} /> : <PlayerLink player={bot} />}
        <p class="quiet">{describeBot(bot)}</p>
      </div>
      {news?.made?.player.id === bot.id && (
        <div class="new-token" id="new-token">
          {children}
          <p class="quiet">
            Give your program this token. It is shown only now. It can play as this bot, and do
            nothing else.
          </p>
        </div>
      )}
      <details open={rejected !== undefined}>
        <summary class="button">Manage</summary>
        <div>
          <Form {...form} action="rename-bot">
            <NameField label="This bot's name" button="Rename" name={bot.name} {...rejected} />
          </Form>
          <Confirm
            player={player}
            action="replace-token"
            fields={{ bot: bot.id, nonce, replaces: bot.tokenId ?? "" }}
            card="new-token"
            opener="New token"
            confirm="Make a new token"
          >
            Any token that it had before will not work.
          </Confirm>
          {bot.tokenId && (
            <Confirm {...form} action="revoke-token" opener="Revoke token" confirm="Revoke it">
              It cannot play until you make a new token. Its scores and ratings stay.
            </Confirm>
          )}
          <Confirm {...form} action="delete-bot" opener="Delete bot" confirm="Delete this bot">
            This deletes its saves, scores, replays and ratings. It cannot be undone.
          </Confirm>
        </div>
      </details>
    </li>
  );
}

function describeBot({ banned, tokenId, activeAt }: OwnBot): string {
  if (banned) return "Banned by this arcade's host";
  if (!tokenId) return "Token revoked";
  return activeAt ? `Last active ${activeAt.slice(0, 10)}` : "Token not used yet";
}

function NameField(
  { label, button, name, reason }: {
    label: string;
    button: string;
    name?: string;
    reason?: string;
  },
): JSX.Element {
  return (
    <div class="field-row">
      <input
        name="name"
        aria-label={label}
        placeholder={label}
        dir="auto"
        autocomplete="off"
        autofocus={reason !== undefined}
        value={name}
        required
      />
      <button type="submit" class="button">{button}</button>
      <output>{reason}</output>
    </div>
  );
}
