import type { JSX } from "preact";
import { RecoveryKey, type RecoveryKeyProps } from "@/client/ui/RecoveryKey.tsx";

/** Hydrates for the sake of its Copy button. */
export default function NewRecoveryKey(props: RecoveryKeyProps): JSX.Element {
  return <RecoveryKey {...props} />;
}
