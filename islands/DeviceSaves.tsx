import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keepOffline } from "@/client/assets.ts";
import { DeviceRuns } from "@/client/saves/DeviceRuns.tsx";
import { SaveLibrary } from "@/client/saves/library.ts";
import { type ShownSave, syncPage } from "@/client/saves/page_sync.ts";
import { isOnServer } from "@/client/saves/run_copy.ts";
import { type BoardTitles, SentResults } from "@/client/saves/SentResults.tsx";
import { browserServices } from "@/client/saves/services.ts";
import { usePage } from "@/client/use_page.ts";
import type { GameInfo } from "@/core/listing.ts";

export interface DeviceSavesProps {
  titles: BoardTitles;
  /** Lists the runs of these games that only this browser holds. */
  games?: GameInfo[];
  /** The server's saves that the page shows. */
  shows?: ShownSave[];
  /** The server is out of reach, so every run that this browser holds is listed. */
  offline?: boolean;
  /** The player has deleted everything. */
  forgetCopies?: boolean;
}

/** On every page: sends what this browser owes the server, and says what became of it. */
export default function DeviceSaves(props: DeviceSavesProps): JSX.Element | null {
  const { titles, games, shows, offline, forgetCopies } = props;
  const [library, setLibrary] = useState<SaveLibrary>();
  const [settled, setSettled] = useState(offline);
  usePage(async () => {
    const library = new SaveLibrary(browserServices());
    setLibrary(library);
    keepOffline();
    await (forgetCopies ? library.forgetAll() : syncPage(library, shows));
    setSettled(true);
  });
  if (!library) return null;

  const runs = library.held.value.filter((sync) =>
    // The status changes when a run is sent or deleted.
    sync.status.value && !sync.closed && (offline || !isOnServer(sync.copy))
  );
  const title = offline ? "On this device" : "Only on this device";
  return (
    <>
      <SentResults library={library} titles={titles} />
      {games && settled && runs.length > 0 && (
        <DeviceRuns
          title={title}
          games={games}
          runs={runs}
        />
      )}
    </>
  );
}
