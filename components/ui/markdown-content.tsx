'use client';

import { ImageIcon } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Button } from './button';
import { highlightMentions } from './highlight-mentions';

/** Loading an image tells its host who is reading, and its address may carry stolen text. */
function ImageOnRequest({ src, alt }: { src: string; alt: string }): ReactNode {
  const [allowed, setAllowed] = useState<string>();
  const host = URL.parse(src)?.host;
  if (!host) return alt;
  // eslint-disable-next-line @next/next/no-img-element -- the server must not fetch an agent's URL
  if (allowed === src) return <img src={src} alt={alt} referrerPolicy="no-referrer" />;
  return (
    <Button
      size="sm"
      title={alt}
      onClick={(event) => {
        event.preventDefault();
        setAllowed(src);
      }}
    >
      <ImageIcon /> Load image from {host}
    </Button>
  );
}

const components: Components = {
  // react-markdown empties the address of a link whose protocol is not safe.
  a: ({ href, children }) =>
    href ? (
      <a
        href={href}
        target={/^\/(?!\/)|^#/.test(href) ? undefined : '_blank'}
        rel="noreferrer nofollow"
      >
        {children}
      </a>
    ) : (
      children
    ),
  img: ({ src, alt }) => <ImageOnRequest src={String(src)} alt={alt ?? ''} />,
  input: ({ checked }) => (
    <input type="checkbox" checked={checked} disabled aria-label={checked ? 'Done' : 'Not done'} />
  ),
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
};

export default memo(function MarkdownContent({
  text,
  handles,
}: {
  text: string;
  handles?: readonly string[];
}): ReactNode {
  return (
    <ReactMarkdown
      remarkPlugins={[remarkGfm]}
      rehypePlugins={[[highlightMentions, handles]]}
      components={components}
    >
      {text}
    </ReactMarkdown>
  );
});
