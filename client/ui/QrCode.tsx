import type { JSX } from "preact";

export interface QrCodeProps {
  /** In modules, with its quiet border. */
  size: number;
  /** SVG path data: a stroke along each row of dark modules. */
  path: string;
}

export function QrCode({ size, path }: QrCodeProps): JSX.Element {
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} stroke="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
