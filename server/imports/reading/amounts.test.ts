import { expect, test } from 'vitest';
import { readAmount } from './amounts';
import { RowFault } from './table';

test.each([
  ['R$ 1.400,50', 140_050],
  ['1400,5', 140_050],
  ['1400.5', 140_050],
  ['1,400.50', 140_050],
  ['1 400,50', 140_050],
  ['1.500', 150_000],
  ['R$ 1.234', 123_400],
  ['1.234.567', 123_456_700],
  ['1400.4999999999998', 140_050],
  ['1000.005', 100_001],
  ['-R$ 10,00', -1000],
  ['(10,00)', -1000],
  ['10,00-', -1000],
  ['R$ -', null],
])('%s is %s cents', (cell, cents) => {
  expect(readAmount(cell, 'Valor')).toBe(cents);
});

test.each(['250.125', '1,400', 'US$ 10,00', '10%', '1.40,5', 'a combinar', '99999999999999'])(
  '%s is refused',
  (cell) => {
    expect(readAmount(cell, 'Valor')).toBeInstanceOf(RowFault);
  },
);
