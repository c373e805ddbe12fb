import { Component, createRef, type JSX } from "preact";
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

interface ShareProps {
  say: Catalogue["play"];
  text: string;
  label?: string;
  primary?: boolean;
}

/** The share sheet, or else the clipboard, or else the text itself. A plain-HTTP site has neither of the first two. */
export class Share extends Component<ShareProps, { outcome?: HandedOver }> {
  private readonly field = createRef<HTMLTextAreaElement>();

  private readonly share = async (event: Event): Promise<void> => {
    event.preventDefault();
    const outcome = this.state.outcome === "shown" ? undefined : await handOver(this.props.text);
    this.setState({ outcome }, () => {
      if (outcome !== "shown") return;
      this.field.current?.focus();
      this.field.current?.select();
    });
  };

  render({ say, text, label = say.share, primary }: ShareProps): JSX.Element {
    const { outcome } = this.state;
    return (
      <details class="share" open={outcome === "shown"}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is interactive, and opens by itself without a script. */}
        <summary class={primary ? "button primary" : "button"} onClick={this.share}>
          <span aria-live="polite">{outcome === "copied" ? say.copied : label}</span>
        </summary>
        <textarea
          ref={this.field}
          readOnly
          rows={text.split("\n").length + 1}
          aria-label={say.textToCopy}
          value={text}
        />
      </details>
    );
  }
}
