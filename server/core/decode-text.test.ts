import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { decodeText } from './decode-text';

const ROW = '02/03/2026;1,5;Suporte\r\n';

describe.each([
  ['one short name', 'Nome\nZé'],
  ["Windows's own signs", 'Nome;Obs\nAna;1ª etapa – “ok” € 5\n'],
  ['an accent only in the last row', `Data;Horas;Obs\r\n${ROW.repeat(20_000)}03/03/2026;1;Reunião\r\n`],
  ['a stray zero byte', `Data;Horas;Descrição\r\n${ROW.repeat(4)}03/03/2026;1;Reunião\0\r\n`],
  ['a label that says UTF-8', '<?xml version="1.0" encoding="UTF-8"?><OFX><MEMO>CRÉDITO</OFX>'],
  ['a label that says Latin-1', '<?xml version="1.0" encoding="ISO-8859-1"?><OFX><MEMO>CRÉDITO – €</OFX>'],
])('a file with %s', (_, text) => {
  test.each([
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
    ['utf-16le', false],
    ['windows-1252', false],
  ])('is read in %s (marked: %s)', async (encoding, addBOM) => {
    expect(await decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });
});
