import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import MarkdownContent from '@/components/ui/markdown-content';

const render = (text: string, handles?: string[]) =>
  renderToStaticMarkup(createElement(MarkdownContent, { text, handles }));

test('HTML and script links in an agent’s text stay text', () => {
  const html = render('Look <b onclick="go()">here</b> or [there](javascript:go())');
  expect(html).toContain('&lt;b onclick');
  expect(html).not.toMatch(/<b |<a /);
});

test('a remote image is offered, not loaded', () => {
  const html = render('![chart](https://images.example/chart.png)');
  expect(html).toContain('Load image from images.example');
  expect(html).not.toContain('chart.png');
});

test('only real mentions are highlighted', () => {
  const html = render('Thanks @Loki. Ask @anna, not `@ann`, @nobody or ann@loki.example', [
    'loki',
    'ann',
    'anna',
  ]);
  expect([...html.matchAll(/class="mention">([^<]+)/g)].map((match) => match[1])).toEqual([
    '@Loki',
    '@anna',
  ]);
});
