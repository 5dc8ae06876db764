import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const PACKAGE = "@fontsource/oxanium";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 .,:!?'#+-×";

/** Cuts the face for titles and scores to the letters that they use, and puts its licence beside it. */
export async function writeDisplayFont(folder: string): Promise<void> {
  const read = (file: string): Uint8Array<ArrayBuffer> =>
    readFileSync(createRequire(import.meta.url).resolve(`${PACKAGE}/${file}`));
  const whole = read("files/oxanium-latin-800-normal.woff2");
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    `${folder}/display.woff2`,
    await subsetFont(whole, LETTERS, { targetFormat: "woff2", noHinting: true }),
  );
  writeFileSync(`${folder}/display-licence.txt`, read("LICENSE"));
}
