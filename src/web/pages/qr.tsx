import type { JSX } from "preact";
import { encode } from "uqr";

export function QrCode({ url }: { url: string }): JSX.Element {
  const { data, size } = encode(url, { ecc: "M", border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The same link as a QR code">
      <path d={path} />
    </svg>
  );
}
