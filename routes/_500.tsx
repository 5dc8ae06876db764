import type { JSX } from "preact";
import { Notice } from "@/components/Notice.tsx";

export default function Failed(): JSX.Element {
  return (
    <main class="page">
      <h1>Something broke</h1>
      <Notice
        text="Your saves are safe. Try again in a moment."
        action="Back to the arcade"
        href="/"
      />
    </main>
  );
}
