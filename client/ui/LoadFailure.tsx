import type { JSX } from "preact";
import { Action } from "./Action.tsx";
import { Dialog } from "./Dialog.tsx";

export function LoadFailure({ title, advice }: { title: string; advice: string }): JSX.Element {
  return (
    <Dialog title={title}>
      <p>{advice}</p>
      <Action primary run={() => location.reload()}>Try again</Action>
    </Dialog>
  );
}
