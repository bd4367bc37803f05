import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanHtml, htmlToText } from './html';

test.each([
  '<p>Olá,&nbsp;"{{ usuario }}"<br>a &amp; b<br />c</p>\n<hr>',
  '<table><tbody>{% if a &gt; 1 %}<tr><td colspan="2">x</td></tr>{% endif %}</tbody></table>',
  '<ol start="3"><li><a href="{{ link }}">a</a> <a href="https://example.com/?a=1&amp;b=2">b</a></li></ol>',
  '<img src="https://example.com/a.png" alt="Logo">',
])('clean HTML keeps every byte: %s', async (html) => {
  expect(await cleanHtml(html)).toBe(html);
});

const PIECES = [
  ...'<p> </p> <br> <table> <td> <svg> <math> <style> </style> <script> </script> <iframe> <!-- --> < > " & &nbsp; a'.split(
    ' ',
  ),
  '<img src="x" onerror="run()">',
  '<a href=" JaVa&#115;cript:run()">',
  '<a title="',
  '<p style="position:fixed">',
];

test('no mixture of markup keeps a script, and cleaning twice is cleaning once', async () => {
  const mixtures = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(mixtures, async (html) => {
      const clean = await cleanHtml(html);
      const withoutTitles = clean.replaceAll(/ title="[^"]*"/g, '');
      expect(withoutTitles).not.toMatch(/<(script|style|svg|math|iframe)|<[^>]*(onerror|style=|cript:)/i);
      expect(await cleanHtml(clean)).toBe(clean);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('plain text keeps words, lines and addresses', () => {
  const html = `<style>p{}</style><h2>Ol&aacute;</h2>\n<p>a <b>b</b>c<br>\n<a href="https://example.com">site</a></p>
    <ul><li>um</li><li>dois</li></ul><table><tr><td>x</td><td>1 &lt; 2</td></tr></table>`;
  expect(htmlToText(html)).toBe('Olá\n\na bc\nsite (https://example.com)\n\n- um\n- dois\n\nx\t1 < 2');
});
