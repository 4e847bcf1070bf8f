/** A short piece of Markdown as one line for a preview, without its tables and commonest marks. */
export function plainText(markdown: string): string {
  return markdown
    .replace(/^#{1,6} (.*)$/gm, '$1 ·')
    .replace(/^(\|.*| {0,3}[>*+-] )/gm, '')
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/\*\*|`+/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ·$/, '');
}
