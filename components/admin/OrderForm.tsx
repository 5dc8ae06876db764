import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Order, SignOut } from "@/schemas/admin.ts";

/** What shows that a form came from the session's own page. */
export const Proof = createContext("");

interface Props {
  /** For a rename, the name comes from a field among the children. */
  order: Order | SignOut | { action: "rename"; player: string };
  label: string;
  look?: "primary" | "danger";
  children?: ComponentChildren;
}

/** Goes to the page that it is on. */
export function OrderForm({ order, label, look, children }: Props): JSX.Element {
  const fields = Object.entries({ ...order, proof: useContext(Proof) });
  return (
    <form method="post" class="field-row">
      {fields.map(([name, value]) =>
        value && <input key={name} type="hidden" name={name} value={value} />
      )}
      {children}
      <button type="submit" class={look ? `button ${look}` : "button"}>{label}</button>
    </form>
  );
}
