import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { csvBytes } from './csv';
import { gridOf } from '../sheet';

test('a CSV reader gets back every text, whatever it holds', async () => {
  const text = fc.stringMatching(/^[aç ;"\n][aç ,;"\t\r\n]{0,8}$/);
  await fc.assert(
    fc.asyncProperty(text, fc.array(fc.tuple(text, text)), async (header, rows) => {
      const columns = [0, 1].map((index) => ({ header, value: (row) => row[index] }));
      const pieces = await Array.fromAsync(
        csvBytes(gridOf({ title: 'Teste', columns, batches: [rows, []] })),
      );
      const { data } = Papa.parse(pieces.join(''), { delimiter: ';', newline: '\r\n' });
      expect(data).toEqual([[header, header], ...rows, ['']]);
    }),
    { seed: 1 },
  );
});
