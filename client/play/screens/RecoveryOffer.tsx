import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, ApiError } from "../../api.ts";
import { Action } from "../../ui/Action.tsx";
import { describeFailure } from "../../ui/problems.ts";
import { RecoveryKey } from "../../ui/RecoveryKey.tsx";

/** Shows nothing to a player who has a recovery key. */
export function RecoveryOffer(): JSX.Element | null {
  const [needed, setNeeded] = useState(false);
  const [waiting, setWaiting] = useState(false);
  const [secret, setSecret] = useState<string>();
  const [problem, setProblem] = useState("");

  useEffect(() => {
    api("GET /api/player/account").then((account) =>
      setNeeded(!(account instanceof ApiError) && account.recoveryKeyCreatedAt === null)
    );
  }, []);

  const create = async (): Promise<void> => {
    setWaiting(true);
    const answer = await api("POST /api/player/recovery-key");
    setWaiting(false);
    if (answer instanceof ApiError) setProblem(describeFailure(answer));
    else setSecret(answer.key);
  };

  if (secret) return <RecoveryKey secret={secret} signInUrl={`${location.origin}/sign-in`} />;
  if (!needed) return null;
  return (
    <div class="field-row recovery-offer">
      <p class="quiet grow">Keep your scores even if this browser's cookies are cleared.</p>
      <Action run={create} disabled={waiting}>Get a recovery key</Action>
      <output>{problem}</output>
    </div>
  );
}
