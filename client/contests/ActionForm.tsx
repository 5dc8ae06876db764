import type { ComponentChildren, JSX } from "preact";
import type { MemberForm, OrganiserForm } from "@/schemas/contest_forms.ts";

interface Props {
  action: (OrganiserForm | MemberForm)["action"];
  fields?: Record<string, string | number>;
  children: ComponentChildren;
}

/** A plain form, sent to the page that it is on. */
export function ActionForm({ action, fields, children }: Props): JSX.Element {
  return (
    <form method="post" class="action-form">
      {Object.entries({ action, ...fields }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}

interface ConfirmedProps extends Props {
  label: string;
  /** On the button that does it. */
  yes: string;
  primary?: boolean;
}

/** Asks below its own button, so that a double click only closes the question again. */
export function ConfirmedAction(props: ConfirmedProps): JSX.Element {
  const { label, yes, primary, children, ...form } = props;
  return (
    <details class="confirmed-action">
      <summary class={primary ? "button primary" : "button"}>{label}</summary>
      <ActionForm {...form}>
        <p>{children}</p>
        <button type="submit" class={primary ? "button primary" : "button danger"}>{yes}</button>
      </ActionForm>
    </details>
  );
}
