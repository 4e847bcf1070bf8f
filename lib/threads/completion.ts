export type Mentionable = { handle: string; name: string };
export type TypedMention = { start: number; query: string };

const MOST_SUGGESTIONS = 8;
// An @ that starts a word, so not one in an email address, and at most two words after it.
const BEING_TYPED = /(?<![\p{sc=Latin}\p{N}._/@`-])[@＠]((?:[^\s@]{1,40}(?: [^\s@]{1,40})?)?)$/u;

const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The mention that is being typed just before the caret, if any. */
export function mentionAt(text: string, caret: number): TypedMention | null {
  const query = BEING_TYPED.exec(text.slice(Math.max(0, caret - 100), caret))?.[1];
  return query === undefined ? null : { start: caret - query.length - 1, query };
}

/** Those whose handle or name, or a word of either, starts with the query. The closest come first. */
export function suggestionsFor<Each extends Mentionable>(
  query: string,
  everyone: readonly Each[],
): Each[] {
  const wanted = fold(query);
  const distance = ({ handle, name }: Each): number => {
    const names = [handle, fold(name)];
    const words = names.flatMap((each) => each.split(/[\s-]+/));
    const starts = (each: string): boolean => each.startsWith(wanted);
    return [names.includes(wanted), names.some(starts), words.some(starts)].indexOf(true);
  };
  return everyone
    .filter((each) => distance(each) >= 0)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MOST_SUGGESTIONS);
}

export function withMention(
  text: string,
  typed: TypedMention,
  handle: string,
): { text: string; caret: number } {
  const head = `${text.slice(0, typed.start)}@${handle} `;
  const tail = text.slice(typed.start + typed.query.length + 1).replace(/^ /, '');
  return { text: head + tail, caret: head.length };
}
