import { encode } from "uqr";

/** What `QrCode` draws. Made here, so that no page downloads an encoder. */
export function qrCodeOf(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: 3, ecc: "M" });
  const strokes = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map((run) =>
      `M${run.index} ${y}.5h${run[0].length}`
    )
  );
  return { size, path: strokes.join("") };
}
