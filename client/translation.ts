/**
 * A browser's page translation swaps each text node for a `<font>`, and Preact would go on writing
 * to the node that is gone. This puts the node back when its text changes, to be translated anew.
 */
export function keepTranslatedTextLive(signal: AbortSignal): void {
  const standIns = new WeakMap<Node, Element>();
  const observer = new MutationObserver((records) => {
    for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      standIns.get(target)?.replaceWith(target);
      const font = [...addedNodes, previousSibling, nextSibling].find(isFont);
      for (const node of font ? removedNodes : []) {
        if (!(node instanceof Text) || !font) continue;
        standIns.set(node, font);
        observer.observe(node, { characterData: true });
      }
    }
  });
  observer.observe(document.body, { subtree: true, childList: true });
  signal.addEventListener("abort", () => observer.disconnect());
}

function isFont(node: Node | null): node is Element {
  return node?.nodeName === "FONT";
}
