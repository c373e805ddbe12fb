import type { JSX } from "preact";
import { encode } from "uqr";
import type { Catalogue } from "../../languages/catalogue.ts";
import { Island } from "../island.tsx";
import { Share } from "../share.tsx";
import { Field } from "./fields.tsx";

export function LinkToSend({
  say,
  label,
  url,
  help,
  primary,
}: {
  say: Catalogue;
  label: string;
  url: string;
  help?: string;
  primary?: boolean;
}): JSX.Element {
  const link = { text: url, label: say.forms.shareOrCopy, primary };
  return (
    <div class="stack">
      <Field label={label} help={help}>
        <input type="text" readOnly value={url} />
      </Field>
      <Island name="share" data={link}>
        <Share say={say.play} {...link} />
      </Island>
    </div>
  );
}

export function QrCode({ say, url }: { say: Catalogue; url: string }): JSX.Element {
  const { data, size } = encode(url, { ecc: "M", border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say.forms.qrCode}>
      <path d={path} />
    </svg>
  );
}
