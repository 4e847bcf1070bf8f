/** Quoted, so that nobody's text can pass for another author's heading. */
export function section(heading: string, text: string): string {
  return `\n${heading}:\n${text.replace(/^/gm, '> ')}`;
}
