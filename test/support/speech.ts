/**
 * Stands in for the browser's speech API, as a headless browser has no voices. What it is handed goes into `said`,
 * and `arrive(voices)` brings voices late. A voice is its language, with a star if it is not the device's own.
 */
export function withVoices(page, ...voices) {
  return page.addInitScript((first) => {
    let names = first;
    const speech = Object.assign(new EventTarget(), {
      getVoices: () => names.map((name) => ({ name, lang: name.replace("*", ""), localService: !name.includes("*") })),
      speak: ({ text, voice, rate }) => window.said.push({ text, voice: voice.name, rate }),
      cancel() {},
    });
    Object.defineProperty(window, "speechSynthesis", { value: speech });
    Object.assign(window, {
      said: [],
      SpeechSynthesisUtterance: class {
        constructor(text) {
          this.text = text;
        }
      },
      arrive(later) {
        names = later;
        speech.dispatchEvent(new Event("voiceschanged"));
      },
    });
  }, voices);
}

/** What has been said since this was last asked. */
export async function heard(page) {
  await page.waitForFunction(() => window.said.length > 0);
  return page.evaluate(() => window.said.splice(0));
}
