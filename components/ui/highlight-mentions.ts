import type { ElementContent, Parents, RootContent } from 'hast';

const MENTION =
  /(?<![\p{L}\p{N}_@/.-])(@[\p{L}\p{N}](?:[\p{L}\p{N}-]*[\p{L}\p{N}])?)(?![\p{L}\p{N}/])/u;

/** A rehype plugin that wraps @mentions, outside code and links, in `span.mention`. */
export function highlightMentions(handles?: readonly string[]): (tree: Parents) => void {
  const isKnown = (name: string): boolean => !handles || name === 'all' || handles.includes(name);

  function split(text: string): ElementContent[] {
    // Splitting on a capturing pattern leaves the matches at the odd positions.
    return text.split(MENTION).map((value, index) =>
      index % 2 === 1 && isKnown(value.slice(1).toLowerCase())
        ? {
            type: 'element',
            tagName: 'span',
            properties: { className: ['mention'] },
            children: [{ type: 'text', value }],
          }
        : { type: 'text', value },
    );
  }

  return function visit(parent) {
    if (parent.type === 'element' && ['code', 'a'].includes(parent.tagName)) return;
    const children: RootContent[] = parent.children;
    parent.children = children.flatMap((child): RootContent[] => {
      if (child.type === 'element') visit(child);
      return child.type === 'text' ? split(child.value) : [child];
    });
  };
}
