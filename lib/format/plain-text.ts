/** A short piece of Markdown as one line for a preview, without its commonest marks. */
export function plainText(markdown: string): string {
  return markdown
    .replace(/^ {0,3}(#{1,6}|>|[-*+]) /gm, '')
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/\*\*|`+/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}
