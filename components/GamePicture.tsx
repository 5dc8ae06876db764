import type { JSX } from "preact";

export function GamePicture({ game }: { game: string }): JSX.Element {
  return <img src={`/pictures/${game}.webp`} alt="" width="960" height="600" />;
}
