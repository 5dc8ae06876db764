import assert from "node:assert/strict";
import { codeOf, letterOf } from "@/client/input/keys.ts";

Deno.test("a letter goes by what a Latin layout types, and by position on any other", () => {
  for (
    const [layout, code, key, letter] of [
      ["QWERTY with Caps Lock", "KeyP", "P", "p"],
      ["AZERTY", "Semicolon", "m", "m"],
      ["AZERTY", "KeyM", ",", ""],
      ["Dvorak", "KeyR", "p", "p"],
      ["Turkish F", "KeyR", "ı", ""],
      ["Russian", "KeyM", "ь", "m"],
      ["Russian", "Semicolon", "ж", ""],
      ["Greek", "KeyP", "π", "p"],
      ["Hindi", "KeyE", "ा", "e"],
      ["an input method", "KeyN", "Process", "n"],
      ["any", "Enter", "Enter", ""],
    ]
  ) assert.equal(letterOf({ code, key }), letter, `${code} on ${layout}`);
});

Deno.test("the number pad's digits and Enter count as the main ones", () => {
  const codes = ["Numpad1", "NumpadEnter", "NumpadAdd", "Digit2"].map((code) => codeOf({ code }));
  assert.deepEqual(codes, ["Digit1", "Enter", "NumpadAdd", "Digit2"]);
});
