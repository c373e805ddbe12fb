import type { JSX } from "preact";
import type { BoardProps } from "./board.ts";
import { Icon } from "./controls.tsx";

export const SPEAKER_ICON = "M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12";

/** One of the device's own. Any other would send what it reads to its maker. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  // Android writes `en_GB`.
  const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replace("_", "-");
  const rank = (voice: SpeechSynthesisVoice): number =>
    2 * Number([language, ...navigator.languages].includes(tagOf(voice))) + Number(voice.default === true);
  return window.speechSynthesis
    ?.getVoices()
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language.split("-")[0])
    .sort((a, b) => rank(b) - rank(a))[0];
}

/** Stops whatever is being read, and reads each text that there is a voice for. Picture clues have none. */
export function speak(texts: [text: string | undefined, language: string][], rate = 0.9): void {
  speechSynthesis.cancel();
  for (const [text, language] of texts) {
    const voice = voiceFor(language);
    // A voice would read out a blank's underscores, and name a picture.
    const words = text?.replace(/_+|\p{ExtPict}\ufe0f?/gu, "…");
    if (voice && words)
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate }));
  }
}

/** Reads a clue aloud, where the device can. A list's own clues are taken to be in its words' language. */
export function Speaker({
  view,
  say,
  live,
  cluesIn = view.language,
  clue,
}: BoardProps & { clue: string }): JSX.Element | null {
  if (!live || !voiceFor(cluesIn)) return null;
  return (
    <button type="button" class="speaker" aria-label={say.readClue} onClick={() => speak([[clue, cluesIn]])}>
      <Icon path={SPEAKER_ICON} />
    </button>
  );
}
