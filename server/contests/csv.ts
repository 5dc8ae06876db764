import { stringify } from "csv-stringify/sync";
import type { Contest } from "@/schemas/contests.ts";
import { SPREADSHEET } from "../http/board_csv.ts";

/** A row for every member, those without a result last. */
export function standingsCsv({ rounds, standings, unranked }: Contest): string {
  const columns = [
    { key: "rank" },
    { key: "player.id", header: "playerId" },
    { key: "player.name", header: "name" },
    { key: "points" },
    ...rounds.flatMap(({ game, mode }, round) =>
      ["score", "rank", "points"].map((field) => (
        { key: `rounds[${round}].${field}`, header: `${game}/${mode} ${field}` }
      ))
    ),
  ];
  const rows = [...standings, ...unranked.map((player) => ({ player, points: 0 }))];
  return stringify(rows, { ...SPREADSHEET, columns });
}
