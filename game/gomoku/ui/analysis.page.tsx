import { batch, effect, signal } from "@preact/signals";
import { eachFrame } from "@/client/canvas/loop.ts";
import type { CreatePage } from "@/client/game_ui.ts";
import { BrokenRecord } from "../records/draft.ts";
import { fragmentOf, openFragment } from "./analysis/address.ts";
import { AnalysisController, type DialogName } from "./analysis/analysis_controller.ts";
import { AnalysisPanel } from "./analysis/AnalysisPanel.tsx";
import { OpenedText } from "./analysis/opened_text.ts";
import { Study } from "./analysis/study.ts";
import { bindBoard } from "./input.ts";
import { GomokuView } from "./view.ts";

/** Safari refuses more than a hundred changes of address in ten seconds. */
const ADDRESS_MS = 150;

export const createPage: CreatePage = (surface, lifetime) => {
  const study = new Study();
  const view = new GomokuView(surface);
  const dialog = signal<DialogName | null>(null);
  const controller = new AnalysisController(study, dialog, view, lifetime);
  const opened = new OpenedText((record) =>
    batch(() => {
      // A step in the history, so that Back brings the old board back.
      history.pushState(null, "");
      view.reset();
      study.open(record);
      controller.problem.value = "";
      dialog.value = null;
    }), (problem) => controller.problem.value = problem);

  function openAddress(): void {
    try {
      batch(() => openFragment(study, location.hash));
      opened.games.value = [];
      controller.problem.value = "";
      view.reset();
    } catch (error) {
      if (!(error instanceof BrokenRecord)) throw error;
      controller.problem.value = `This link did not open. ${error.message}`;
    }
  }

  openAddress();
  addEventListener("hashchange", openAddress, { signal: lifetime });
  const stop = effect(() => {
    const fragment = fragmentOf(study);
    const timer = setTimeout(() => history.replaceState(null, "", fragment), ADDRESS_MS);
    return () => clearTimeout(timer);
  });
  lifetime.addEventListener("abort", stop);

  bindBoard(controller, surface, view);
  bindOpening(opened, lifetime);
  addEventListener("keydown", ({ key }) => key === "Escape" && (dialog.value = null), {
    signal: lifetime,
  });
  eachFrame(lifetime, (elapsedMs) => view.draw(controller.state, { elapsedMs }));
  return () => <AnalysisPanel controller={controller} opened={opened} />;
};

/** A file dropped on the page, or a text pasted on it, opens. */
function bindOpening(opened: OpenedText, signal: AbortSignal): void {
  const open = (event: Event, data: DataTransfer | null): void => {
    if (!data || (event.target instanceof HTMLTextAreaElement && data.files.length === 0)) return;
    event.preventDefault();
    if (data.files.length > 0) opened.openFile(data.files[0]);
    else opened.openText(data.getData("text"));
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", (event) => open(event, event.dataTransfer), { signal });
  document.addEventListener("paste", (event) => open(event, event.clipboardData), { signal });
}
