export interface Citation {
  url: string;
  title?: string | undefined;
  /** The number that the text cites it by, if the provider gave one. */
  number?: number | undefined;
}

function link({ url, title }: Citation): string {
  const address = new URL(url);
  const words = (title?.trim() || address.host).replace(/\s+/g, ' ').slice(0, 200).toWellFormed();
  return `[${words.replace(/[\\[\]<>*_`@]/g, '\\$&')}](<${address.href}>)`;
}

/** Lists a search's sources under its answer. Their titles are strangers' text, and stay text. */
export function withCitations(answer: string, citations: Citation[]): string {
  const lines = citations
    .filter(({ url }) => /^https?:$/.test(URL.parse(url)?.protocol ?? ''))
    .map(
      (source) =>
        `- ${source.number === undefined ? '' : `\\[${source.number}\\] `}${link(source)}`,
    );
  if (!lines.length || !answer.trim()) return answer;
  return `${answer.trimEnd()}\n\n**Sources**\n\n${[...new Set(lines)].join('\n')}`;
}
