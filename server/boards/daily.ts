import type { BoardPage } from "@/schemas/boards.ts";
import type { Arcade } from "../arcade.ts";
import { addDays, dayOf } from "../calendar.ts";
import { GAME_INFOS } from "../games.ts";
import { readBoard } from "./boards.ts";

export const LEADERS_SHOWN = 3;

export interface Challenge {
  today: BoardPage;
  yesterday: BoardPage;
}

/** Where every daily mode stands. */
export function readChallenges(arcade: Arcade): Promise<Challenge[]> {
  const day = dayOf(arcade.now());
  return Promise.all(
    GAME_INFOS.flatMap((game) =>
      game.modes.filter(({ daily }) => daily).map(async (mode) => {
        const on = (date: string): Promise<BoardPage> =>
          readBoard(arcade, { game: game.id, mode: mode.id, date, limit: LEADERS_SHOWN });
        return { today: await on(day), yesterday: await on(addDays(day, -1)) };
      })
    ),
  );
}
