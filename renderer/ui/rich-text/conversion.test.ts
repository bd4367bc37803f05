import { expect, test } from 'vitest';
import { toHtml } from './to-html';
import { toMarkdown } from './to-markdown';

test.each([
  '<p>Olá, <strong>{{ nome_do_cliente }}</strong>.<br>{% if a &gt; 1 %}2 * 3 * 4{% endif %}</p>',
  '<p><a href="{{ link }}">abrir</a> <del>não</del> <u>sim</u> <code>a &lt; b</code></p>',
  '<p>Use &lt;b&gt; e &amp;amp; em C:\\dados_2\\*</p>',
  '<p>*não é itálico* nem `código`<br>- nem lista<br>1. nem número, &amp;#42;</p>',
  '<p>i<em>tá</em>lico, ne<strong>gri</strong>to, <u>a &amp; b</u> e <strong>.xml</strong></p>',
  '<p><a href="https://wiki.example/a_(b)?c=1&amp;d=2">wiki</a> <img src="https://a.example/b.png" alt="tela_1"></p>',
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
  ['<nfe>\n<nome>A &amp; B</nome>\n</nfe>', '&lt;nfe><br>&lt;nome>A &amp;amp; B&lt;/nome><br>&lt;/nfe>'],
  ['<script>run()</script>', '&lt;script>run()&lt;/script>'],
])('what is typed stays text: %j', (markdown, html) => {
  expect(toHtml(markdown)).toBe(html);
});

test.each([
  String.raw`\\srv\nfe\*.xml`,
  String.raw`C:\temp\_notas_`,
  String.raw`copie C:\a\*.* para D:\b\*.*`,
  'C:\\temp\\\nD:\\',
  '2*3*4 e 2**3**4 e a*b*c',
  'select count(*), max(*) from t',
  'CPF ***.456.789-** ou 123.***.***-00',
  'src/**/testes/**/a',
  '__init__ e _notas_',
  '[erro]: timeout',
  '[^1]: nota',
  'Total\n=====',
  'A &amp; B&nbsp;&#231;',
])('no character vanishes from %j, which is edited again as typed', (typed) => {
  const html = `<p>${typed.replaceAll('&', '&amp;').replaceAll('\n', '<br>')}</p>`;
  expect(toHtml(typed)).toBe(html);
  expect(toMarkdown(html)).toBe(typed);
});

test("the toolbar's marks still format", () => {
  expect(toHtml('**Atenção:** *um* (***dois***) ~~três~~')).toBe(
    '<p><strong>Atenção:</strong> <em>um</em> (<em><strong>dois</strong></em>) <del>três</del></p>',
  );
});
