import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeHtml } from '@shared/domain/markup';
import { cleanHtml, htmlToText } from '../../core/html';
import { foldHistory, forwardsIn } from './history';

const typed = (text: string) => `<p>${escapeHtml(text).replaceAll('\n', '<br />')}</p>`;

test.each([
  'Em seg., 2 de mar. de 2026 às 10:00, Suporte <suporte@example.com> escreveu:\n\n> Pode conferir?',
  'Em seg., 2 de mar. de 2026 às 10:00, Suporte <\nsuporte@example.com> escreveu:\n> Pode conferir?\n>',
  'On Mon, Mar 2, 2026 at 10:00 AM Suporte wrote:\nPode conferir?',
  '________________\nDe: Suporte\nEnviada em: segunda-feira\nPara: Bia\n\nPode conferir?',
  'De: Suporte <suporte@example.com>\nData: 2 de março\n\nPode conferir?',
  'De: Suporte\nData: 2 de março\nPara: Bia\nAssunto: Caixa\n\nPode conferir?',
  '---------- Forwarded message ---------\nPode conferir?',
  '-----Mensagem original-----\nPode conferir?',
  '> Pode conferir?',
])('the history is folded: %j', (history) => {
  expect(foldHistory(typed(`Funcionou.\n\nBia\n\n${history}\n`))).toEqual({
    text: typed('Funcionou.\n\nBia'),
    quoted: typed(history),
  });
});

test.each([
  'Veja.\nEm nossa reunião o diretor escreveu:\nprecisamos do relatório.',
  'Veja.\nEm 2025 o diretor escreveu:\nprecisamos do relatório.',
  'Mude o frete.\nDe: Recife\nPara: Natal\nData: 10/03',
  'Abaixo.\nEm 02/03/2026 10:00, Suporte escreveu:\n> Qual versão?\nA 12.\n> Qual loja?\nCentro.',
  '> Só a citação',
])("the sender's own words stay open: %j", (text) => {
  expect(foldHistory(typed(text))).toEqual({ text: typed(text), quoted: null });
});

test("Gmail's quote is folded with its attribution", () => {
  const quote =
    '<div>Em 2/3 às 10:00, <a href="mailto:a@b">Ana</a> escreveu:</div><blockquote>Oi</blockquote>';
  expect(foldHistory(`<div><div>Sim<img src="cid:a" /></div><br />${quote}</div>`)).toEqual({
    text: '<div><div>Sim<img src="cid:a" /></div></div>',
    quoted: `<div>${quote}</div>`,
  });
});

test('any message keeps every word and image, in order, in two parts that are each whole', async () => {
  const piece = fc.constantFrom(
    'Oi',
    '&gt; a',
    '___',
    'De: a',
    'Sent: b',
    'Em 1 10:00 a escreveu:',
    '<img src="cid:a" />',
    '\n',
    ...'<br /> <p> </p> <blockquote> </blockquote> <b> </b> <pre> <table><tr><td> <td> </table>'.split(' '),
  );
  const shown = (html: string) => htmlToText(html.replaceAll('<img', 'IMG<img')).replaceAll(/\s/g, '');
  const count = (html: string, tags: RegExp) => html.match(tags)?.length ?? 0;
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
      const html = await cleanHtml(pieces.join(''));
      const { text, quoted } = foldHistory(html);
      expect(shown(text) + shown(quoted ?? '')).toBe(shown(html));
      expect(shown(text) === '').toBe(shown(html) === '');
      for (const part of [text, quoted ?? '']) expect(count(part, /<\w+>/g)).toBe(count(part, /<\/\w+>/g));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('a forward gives its author, its body and the remarks above it', () => {
  const block = 'De: "Bia Lima" [mailto:Bia@example.com]\nEnviada em: ontem\nPara: Ana;\nRui\nAssunto: Caixa';
  expect(forwardsIn(typed(`Vejam\n-----Mensagem original-----\n${block}\n\nTravou`))).toEqual([
    { name: 'Bia Lima', email: 'bia@example.com', body: typed('Travou'), remarks: typed('Vejam') },
  ]);
});
