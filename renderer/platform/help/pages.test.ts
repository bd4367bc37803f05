import { expect, test } from 'vitest';
import { follow, GUIDE_PAGES, htmlOf, INDEX, isExternal, searchGuide, type Place } from './pages';
import { topicOf, TOPICS } from './topics';

const rendered = new Map<string, string>();

function exists({ page, anchor }: Place) {
  const html = rendered.get(page) ?? htmlOf(page);
  rendered.set(page, html);
  return html !== '' && (!anchor || html.includes(`data-anchor="${anchor}"`));
}

const sources = import.meta.glob<string>('../../../docs/guia/*.md', {
  eager: true,
  query: '?raw',
  import: 'default',
});

test('every link of the guide, and every screen’s topic, leads to a page and a heading in the app', () => {
  const links = Object.entries(sources).flatMap(([path, text]) =>
    [...text.matchAll(/]\(([^)]+)\)/g)]
      .filter(([, href]) => !isExternal(href!))
      .map(([, href]) => follow(href!, path.replace('../../../docs/', ''))),
  );
  const topics = Object.keys(TOPICS).map((topic) => follow(topic, INDEX.page));
  expect(links.length).toBeGreaterThan(GUIDE_PAGES.length);
  expect([...links, ...topics].filter((place) => !exists(place))).toEqual([]);
  expect(exists(follow('timer.md#não-existe', INDEX.page))).toBe(false);
});

test('a screen opens the most specific topic, and one with none opens the index', () => {
  expect(topicOf('/billing/drafts/3/2026-11')).toBe('faturamento.md');
  expect(topicOf('/billing/rates')).toBe('precos.md');
  expect(topicOf('/mails/2/edit')).toBe('textos.md');
  expect(topicOf('/404')).toBe('README.md');
});

test('the search ignores accents and order, and puts titles first', () => {
  expect(searchGuide('etapas verificacao')[0]?.title).toMatch(/› .*verificação em duas etapas/i);
  expect(searchGuide('xyzzy')).toEqual([]);
});
