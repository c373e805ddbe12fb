import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Catalogue } from "../languages/catalogue.ts";

type HandedOver = "copied" | "shown" | undefined;

async function handOver(text: string): Promise<HandedOver> {
  try {
    await navigator.share({ text });
    return undefined;
  } catch (error) {
    if ((error as Error).name === "AbortError") return undefined;
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "shown";
  }
}

/** The share sheet, or else the clipboard, or else the text itself. A plain-HTTP site has neither of the first two. */
export function Share({
  say,
  text,
  label = say.share,
  primary,
}: {
  say: Catalogue["play"];
  text: string;
  label?: string;
  primary?: boolean;
}): JSX.Element {
  const [outcome, setOutcome] = useState<HandedOver>();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (outcome !== "shown") return;
    field.current?.focus();
    field.current?.select();
  }, [outcome]);

  function share(event: Event): void {
    event.preventDefault();
    if (outcome === "shown") setOutcome(undefined);
    else void handOver(text).then(setOutcome);
  }
  return (
    <details class="share" open={outcome === "shown"}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is interactive, and opens by itself without a script. */}
      <summary class={primary ? "button primary" : "button"} onClick={share}>
        <span aria-live="polite">{outcome === "copied" ? say.copied : label}</span>
      </summary>
      <textarea ref={field} readOnly rows={text.split("\n").length + 1} aria-label={say.textToCopy} value={text} />
    </details>
  );
}
