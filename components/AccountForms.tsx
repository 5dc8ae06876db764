import type { ComponentChildren, JSX } from "preact";
import type { AccountPageForm } from "@/schemas/bots.ts";
import type { Player } from "@/schemas/players.ts";

interface FormProps {
  /** Whose page it is. Another window may have signed in as someone else since. */
  player: Player;
  action: AccountPageForm["action"];
  fields?: Record<string, string>;
  /** The id of the card to come back to. */
  card?: string;
  children: ComponentChildren;
}

export function Form({ player, action, fields, card, children }: FormProps): JSX.Element {
  return (
    <form method="post" action={card ? `/account#${card}` : "/account"}>
      {Object.entries({ player: player.id, action, ...fields }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}

type ConfirmProps = FormProps & { opener: string; confirm: string; open?: boolean };

/** The opener stays where it is, so a second press only closes it again. */
export function Confirm({ opener, confirm, open, children, ...form }: ConfirmProps): JSX.Element {
  return (
    <details open={open}>
      <summary class="button">{opener}</summary>
      <Form {...form}>
        <p class="warning">{children}</p>
        <button type="submit" class="button danger">{confirm}</button>
      </Form>
    </details>
  );
}
