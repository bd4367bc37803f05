import { expect, test } from 'vitest';
import { toHtml } from './to-html';
import { toMarkdown } from './to-markdown';

test.each([
  '<p>Olá, <strong>{{ nome_do_cliente }}</strong>.<br>{% if a &gt; 1 %}2 * 3 * 4{% endif %}</p>',
  '<p><a href="{{ link }}">abrir</a> <del>não</del> <u>sim</u> <code>a &lt; b</code></p>',
  '<p>Use &lt;b&gt; e &amp;amp; em C:\\dados_2\\*</p>',
  '<h2>{{ codigo }}</h2><ul><li>um</li><li>dois</li></ul><ol start="3"><li>três</li></ol>',
  '<table><thead><tr><th>Item</th><th align="right">Valor</th></tr></thead><tbody><tr><td>{{ a | upcase }}</td><td align="right">1</td></tr></tbody></table>',
  '<table><tbody><tr><td colspan="2">a | b</td></tr></tbody></table>',
  '<table><tbody>{% if a %}<tr><td>{{ a }}</td></tr>{% endif %}</tbody></table>',
])('survives the editor: %s', (html) => {
  expect(toHtml(toMarkdown(html)).replaceAll('\n', '').replaceAll('a < b', 'a &lt; b')).toBe(html);
});

test.each([
  ['um\ndois', '<p>um<br>dois</p>'],
  ['um  \ndois', '<p>um<br>\ndois</p>'],
  ['    recuado', '<p>recuado</p>'],
  ['Erro em List<String> de <nome do cliente>', '<p>Erro em List&lt;String> de &lt;nome do cliente></p>'],
  ['<script>run()</script>', '&lt;script>run()&lt;/script>'],
])('what is typed stays text: %j', (markdown, html) => {
  expect(toHtml(markdown)).toBe(html);
});
