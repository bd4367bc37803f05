import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAutomatic, isFromList, taggedTicket, withoutPrefixes, withoutQuote } from './rules';

const headers = (values: object) => new Map<string, string>(Object.entries(values));

test.each([
  'Em seg., 2 de mar. de 2026 às 10:00, Suporte <suporte@example.com> escreveu:\n\n> Pode conferir?',
  'Em seg., 2 de mar. de 2026 às 10:00, Suporte <\nsuporte@example.com> escreveu:\n> Pode conferir?\n>',
  'On Mon, Mar 2, 2026 at 10:00 AM Suporte wrote:\nPode conferir?',
  '________________\nDe: Suporte\nEnviada em: segunda-feira\nPara: Bia\n\nPode conferir?',
  '-----Mensagem original-----\nPode conferir?',
  '> Pode conferir?',
])('the history goes: %j', (history) => {
  expect(withoutQuote(`Funcionou.\n\nBia\n\n${history}\n`)).toBe('Funcionou.\n\nBia');
});

test.each([
  'Veja.\nEm nossa reunião o diretor escreveu:\nprecisamos do relatório.',
  'Veja.\nEm 2025 o diretor escreveu:\nprecisamos do relatório.',
  'Mude o frete.\nDe: Recife\nPara: Natal',
  'Abaixo.\nEm 02/03/2026 10:00, Suporte escreveu:\n> Qual versão?\nA 12.\n> Qual loja?\nCentro.',
  '> Só a citação',
])("the sender's own words stay: %j", (text) => {
  expect(withoutQuote(text)).toBe(text);
});

test('what is left is the start of the text, and never nothing', async () => {
  const line = fc.constantFrom('Oi', '', '> a', '___', 'De: a', 'Sent: b', 'Em 1 10:00 a escreveu:');
  await fc.assert(
    fc.asyncProperty(fc.array(line), async (lines) => {
      const text = lines.join('\n').trim();
      expect(text.startsWith(withoutQuote(text))).toBe(true);
      expect(withoutQuote(text) === '').toBe(text === '');
    }),
    { seed: 1 },
  );
});

test.each([
  { 'auto-submitted': 'Auto-Replied' },
  { 'return-path': '<>' },
  { precedence: 'bulk' },
  { 'x-autoreply': 'yes' },
  { 'content-type': 'multipart/report; report-type=delivery-status' },
])('%j is automatic', (values) => {
  expect(isAutomatic(headers(values), 'bia@example.com')).toBe(true);
});

test('a person on a list is not automatic, and a mailer daemon is', () => {
  const list = headers({ 'auto-submitted': 'no', 'return-path': '<bia@example.com>', 'list-id': 'ti' });
  expect([isAutomatic(list, 'bia@example.com'), isFromList(list)]).toEqual([false, true]);
  expect(isAutomatic(headers({}), 'MAILER-DAEMON@example.com')).toBe(true);
});

test('subjects lose their stacked prefixes and give their tag', () => {
  expect(withoutPrefixes('RES: ENC: Re:FW: Reserva: sala')).toBe('Reserva: sala');
  expect(['RE: [#12] a', 'pedido #12', '[#99999999999]'].map(taggedTicket)).toEqual([12, null, null]);
});
