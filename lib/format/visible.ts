const UNSEEN = /[^\P{Cc}\t\n]|[\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]/gu;

/** Spells out the characters that would hide or reorder what a person is asked to approve. */
export function visible(text: string): string {
  return text.replace(
    UNSEEN,
    (unseen) => `‹U+${unseen.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`,
  );
}

/** A Markdown code block that its own text cannot close. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}
