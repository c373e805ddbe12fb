import { Component, type JSX } from "preact";
import { AFTER_TRANSLATION } from "../../engine/clue.ts";
import type { BoardProps } from "../../ui/board.ts";
import { Clue, Icon } from "../../ui/controls.tsx";
import { SPEAKER_ICON, Speaker, speak, voiceFor } from "../../ui/speech.tsx";
import { wordToLookAt } from "./narrator.ts";

type Props = BoardProps<"spell">;

/** A translation, as opposed to a definition. */
const SHORT_CLUE = 40;
const SLOW_RATE = 0.55;
/** Voices arrive late, and a word that has been shown can no longer be dictated. */
const VOICE_PATIENCE_MS = 1500;

/** The styles cover the word as soon as the form that holds it has a letter. */
function Look({ view, say, why }: Props & { why?: string }): JSX.Element | null {
  const word = wordToLookAt(view);
  if (!word) return null;
  return (
    <>
      {why && <p class="soft">{why}</p>}
      <details class="look" open>
        <summary class="button small">
          <span>{say.cover}</span>
          <span>{say.lookAgain}</span>
        </summary>
        <b class="large" lang={view.language} dir="auto">
          {word}
        </b>
      </details>
    </>
  );
}

/** It dictates as soon as it has a voice. On iOS that takes a tap. */
class Hear extends Component<Props, { hasWaited?: boolean }> {
  private hasSpoken = false;

  override componentDidMount(): void {
    setTimeout(() => this.setState({ hasWaited: true }), window.speechSynthesis ? VOICE_PATIENCE_MS : 0);
    this.componentDidUpdate();
  }

  override componentDidUpdate(): void {
    if (!this.hasSpoken && voiceFor(this.props.view.language)) this.dictate();
  }

  override componentWillUnmount(): void {
    window.speechSynthesis?.cancel();
  }

  private dictate(rate?: number): void {
    const { view, cluesIn = view.language } = this.props;
    this.hasSpoken = true;
    speak(
      [
        [view.say, view.language],
        [view.sentence, cluesIn],
      ],
      rate,
    );
  }

  render(props: Props): JSX.Element | null {
    const { view, say } = props;
    if (!voiceFor(view.language)) return this.state.hasWaited ? <Look {...props} why={say.noVoice} /> : null;
    return (
      <div class="buttons listen">
        <button type="button" class="button again" onClick={() => this.dictate()}>
          <Icon path={SPEAKER_ICON} />
          {say.again}
        </button>
        <button type="button" class="button" onClick={() => this.dictate(SLOW_RATE)}>
          {say.slower}
        </button>
      </div>
    );
  }
}

/** How the word is asked for. */
export function Prompt(props: Props): JSX.Element {
  const { view, say, live, cluesIn } = props;
  const { prompt, clue = "", emoji } = view;
  const [lead = ""] = clue.split(AFTER_TRANSLATION);
  const isTranslation = prompt === "clue" && lead !== "" && lead.length <= SHORT_CLUE;
  const rest = isTranslation ? clue.slice(lead.length + AFTER_TRANSLATION.length) : clue;
  const speaker = prompt !== "hear" && <Speaker {...props} clue={clue} />;
  return (
    <div class={`asking by-${prompt}${view.attempts.length > 0 ? "" : " first"}`}>
      {emoji && <span class="large drawn">{emoji}</span>}
      {prompt === "look" && <Look {...props} />}
      {prompt === "hear" && live && <Hear {...props} />}
      {prompt === "hear" && !live && (
        <noscript>
          <Look {...props} why={say.noScript} />
        </noscript>
      )}
      {isTranslation && (
        <p class="clue large">
          <Clue cluesIn={cluesIn}>{lead}</Clue>
          {!rest && speaker}
        </p>
      )}
      {rest && (
        <p class="clue">
          <Clue cluesIn={cluesIn}>{rest}</Clue>
          {speaker}
        </p>
      )}
    </div>
  );
}
