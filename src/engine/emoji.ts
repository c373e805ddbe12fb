/** Matches each emoji, with its skin tone and whatever is joined to it. */
function emojiPattern(): RegExp {
  return /\p{RI}{2}|(?![©®™])\p{ExtPict}(?:\p{EMod}|\p{VS}|[\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})*/gu;
}

const LONGEST_EMOJI = 16;

export function firstEmoji(text = ""): string | undefined {
  const [emoji = ""] = text ? (text.match(emojiPattern()) ?? []) : [];
  return emoji && emoji.length <= LONGEST_EMOJI ? emoji : undefined;
}

export function withoutEmoji(text: string): string {
  return text
    .replace(emojiPattern(), " ")
    .replace(/[\ufe0f\u20e3]/g, "")
    .replace(/ +(?=[ .,]|$)/g, "")
    .trim();
}
