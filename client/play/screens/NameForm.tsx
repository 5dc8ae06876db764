import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "@/schemas/players.ts";
import { api, ApiError } from "../../api.ts";
import { describeFailure } from "../../ui/problems.ts";

interface Props {
  player: Player;
  renamed(player: Player): void;
}

export function NameForm({ player, renamed }: Props): JSX.Element {
  const [message, setMessage] = useState("");

  const rename = async (event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> => {
    event.preventDefault();
    const name = `${new FormData(event.currentTarget).get("name")}`;
    const answer = await api("PATCH /api/player", { body: { name } });
    setMessage(answer instanceof ApiError ? describeFailure(answer) : "Name saved.");
    if (!(answer instanceof ApiError)) renamed(answer);
  };

  return (
    <form class="field-row" onSubmit={rename}>
      <label for="name">Your name</label>
      <input
        id="name"
        name="name"
        dir="auto"
        defaultValue={player.name}
        required
        autocomplete="nickname"
      />
      <button type="submit" class="button">Rename</button>
      <output>{message}</output>
    </form>
  );
}
