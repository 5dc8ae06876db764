// The script of an embedded board. It polls, and holds no stream: one page may frame many boards,
// and plain HTTP allows a browser only six connections to a host. The answers are cached.

import { refreshBoard } from "./refresh_board.ts";

const REFRESH_MS = 3000;

async function refresh(): Promise<void> {
  if (!document.hidden) await refreshBoard("omit");
  setTimeout(refresh, REFRESH_MS);
}

setTimeout(refresh, REFRESH_MS);
