import type { JSX } from "preact";
import { CopyButton } from "@/client/ui/CopyButton.tsx";

/** One click selects all of the text, for where there is no button. */
export default function TextToCopy({ text, label }: { text: string; label: string }): JSX.Element {
  return (
    <div class="text-to-copy">
      <output aria-label={label} translate={false}>{text}</output>
      <CopyButton text={text} />
    </div>
  );
}
