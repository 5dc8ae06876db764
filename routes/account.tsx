import type { JSX } from "preact";
import * as v from "valibot";
import { describeFailure } from "@/client/ui/problems.ts";
import {
  DataCard,
  DevicesCard,
  isOnlyWayIn,
  NameCard,
  RecoveryCard,
  type RejectedName,
} from "@/components/Account.tsx";
import { BanNotice } from "@/components/BanNotice.tsx";
import { BOARD_TITLES } from "@/components/board_titles.ts";
import { BotsCard } from "@/components/BotsCard.tsx";
import { Layout, type PageHead } from "@/components/Layout.tsx";
import { Notice } from "@/components/Notice.tsx";
import DeviceSaves from "@/islands/DeviceSaves.tsx";
import NewRecoveryKey from "@/islands/NewRecoveryKey.tsx";
import TextToCopy from "@/islands/TextToCopy.tsx";
import { AccountPageForm, BotForm, type BotNews, type OwnBot } from "@/schemas/bots.ts";
import { REFUSAL_STATUS } from "@/schemas/common.ts";
import { type Account, type AccountForm, type Player, RenameRequest } from "@/schemas/players.ts";
import { listBots } from "@/server/bots/bots.ts";
import { carryOutBotForm } from "@/server/bots/by_form.ts";
import type { Context, Handlers, PageProps } from "@/server/http/context.ts";
import { signOut } from "@/server/http/identity.ts";
import { limitAddress, publicOrigin } from "@/server/http/origin.ts";
import { readForm } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { deletePlayer } from "@/server/players/deletion.ts";
import { readAccount, signOutDevice } from "@/server/players/devices.ts";
import { playerExists, renamePlayer } from "@/server/players/players.ts";
import { CODE_MINUTES, createRecoveryKey, createSignInCode } from "@/server/players/sign_in.ts";
import { Refusal } from "@/server/refusal.ts";
import { newToken } from "@/server/secrets.ts";
import { validate } from "@/server/validate.ts";

/** What the last form led to. */
interface News {
  rejected?: RejectedName;
  code?: string;
  key?: string;
  warned?: boolean;
  ofBots?: BotNews;
}

type Controls = News & {
  player: Player;
  account: Account;
  bots: OwnBot[];
  nonce: string;
  origin: string;
};

const FAREWELLS = {
  "sign-out": {
    title: "You are signed out",
    text: "Your scores stay on the boards. Thanks for playing.",
  },
  delete: {
    title: "Everything is deleted",
    text: "Your name, saves, scores and replays are gone. Thanks for playing.",
  },
};

type Farewell = keyof typeof FAREWELLS;
type Data = PageHead & ({ controls: Controls } | { farewell: Farewell });

export const handler: Handlers<Data> = {
  GET: (request, ctx) => showControls(request, ctx),

  async POST(request, ctx) {
    const form = await readForm(request, AccountPageForm);
    if (form.player !== ctx.state.player?.id) return answerStaleForm(form, ctx);
    if (v.is(BotForm, form)) return actOnBot(form, request, ctx);
    try {
      return await act(form, request, ctx);
    } catch (error) {
      // Another request, such as this form's first press, has just deleted the player.
      if (!(error instanceof Refusal && error.code === "not_found")) throw error;
      await signOut(ctx);
      return answerStaleForm(form, ctx);
    }
  },
};

async function act(form: AccountForm, request: Request, ctx: Context<Data>): Promise<Response> {
  const { arcade, token } = ctx.state;
  const show = (news: News, status?: number): Promise<Response> =>
    showControls(request, ctx, news, status);
  switch (form.action) {
    case "rename":
      try {
        await renamePlayer(arcade, form.player, validate(RenameRequest, { name: form.name }).name);
        return seeOther("/account");
      } catch (error) {
        if (!(error instanceof Refusal && ["invalid_request", "forbidden"].includes(error.code))) {
          throw error;
        }
        const rejected = { name: form.name, reason: describeFailure(error) };
        return show({ rejected }, REFUSAL_STATUS[error.code]);
      }
    case "code":
      return show({ code: (await createSignInCode(arcade, form.player)).code });
    case "key":
      return show(await createRecoveryKey(arcade, form.player, form.nonce));
    case "remove-device":
      await signOutDevice(arcade, form.player, form.device);
      return seeOther("/account");
    case "sign-out":
      if (!form.confirmed && token && isOnlyWayIn(await readAccount(arcade, token))) {
        return show({ warned: true });
      }
      break;
    case "delete":
      await deletePlayer(arcade, form.player);
  }
  await signOut(ctx);
  return showFarewell(form.action, ctx);
}

async function actOnBot(form: BotForm, request: Request, ctx: Context<Data>): Promise<Response> {
  try {
    if (form.action === "make-bot") await limitAddress("newPlayer", request, ctx);
    const made = await carryOutBotForm(ctx.state.arcade, form);
    if (made) return await showControls(request, ctx, { ofBots: { made } });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if ("name" in form && error.code !== "not_found") {
      const bot = "bot" in form ? form.bot : undefined;
      const rejected = { bot, name: form.name, reason: describeFailure(error) };
      return showControls(request, ctx, { ofBots: { rejected } }, REFUSAL_STATUS[error.code]);
    }
    // Any other was sent twice, or from an old window. The page shows how things stand.
  }
  return seeOther("/account#bots");
}

/** The form's player is not this browser's any more: it was sent twice, or from an old window. */
async function answerStaleForm(
  { action, player }: AccountPageForm,
  ctx: Context<Data>,
): Promise<Response> {
  if (ctx.state.player) return seeOther("/account");
  if (!await playerExists(ctx.state.arcade, player)) return showFarewell("delete", ctx);
  return action === "sign-out" ? showFarewell(action, ctx) : seeOther("/sign-in");
}

async function showControls(
  request: Request,
  ctx: Context<Data>,
  news: News = {},
  status = 200,
): Promise<Response> {
  const { arcade, player, token } = ctx.state;
  if (!player || !token) return seeOther("/sign-in");
  const account = await readAccount(arcade, token);
  const bots = await listBots(arcade, player.id);
  const origin = publicOrigin(request, ctx);
  const controls = { ...news, player, account, bots, nonce: newToken(), origin };
  return ctx.render({ title: "Your account", controls }, { status });
}

async function showFarewell(farewell: Farewell, ctx: Context<Data>): Promise<Response> {
  return await ctx.render({ title: FAREWELLS[farewell].title, farewell, syncsSaves: true });
}

export default function AccountPage(page: PageProps<Data>): JSX.Element {
  const { data } = page;
  return (
    <Layout page={page}>
      <h1>{data.title}</h1>
      {"farewell" in data
        ? (
          <>
            <Notice text={FAREWELLS[data.farewell].text} action="Back to the arcade" href="/" />
            <DeviceSaves titles={BOARD_TITLES} forgetCopies={data.farewell === "delete"} />
          </>
        )
        : <Cards controls={data.controls} />}
    </Layout>
  );
}

function Cards({ controls }: { controls: Controls }): JSX.Element {
  const { player, account, bots, nonce, origin, rejected, code, key, warned, ofBots } = controls;
  const signInUrl = `${origin}/sign-in`;
  return (
    <>
      {account.banned && <BanNotice />}
      {player.bot && (
        <p class="warning">
          This arcade's host has marked you as a bot, so you are ranked on the bots' boards. Ask
          them if that is a mistake.
        </p>
      )}
      {account.deleteAt && (
        <p class="warning">
          On {account.deleteAt.slice(0, 10)}{" "}
          your name, saves, scores and replays will be deleted. Until then you can download them.
        </p>
      )}
      <div class="account">
        <div>
          <NameCard player={player} rejected={rejected} locked={account.nameLocked} />
          <RecoveryCard player={player} createdAt={account.recoveryKeyCreatedAt} nonce={nonce}>
            {key && <NewRecoveryKey secret={key} signInUrl={signInUrl} />}
          </RecoveryCard>
          <BotsCard player={player} bots={bots} nonce={nonce} news={ofBots}>
            {ofBots?.made && <TextToCopy text={ofBots.made.token} label="The bot's token" />}
          </BotsCard>
        </div>
        <div>
          <DevicesCard
            player={player}
            account={account}
            warned={warned}
            code={code ? { text: code, minutes: CODE_MINUTES, url: signInUrl } : undefined}
          />
          <DataCard player={player} />
        </div>
      </div>
      <p>
        <a class="link" href="/sign-in">Sign in as another player</a>
      </p>
    </>
  );
}
