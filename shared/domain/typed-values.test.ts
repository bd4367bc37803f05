import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAddress } from './address';
import { isCnpj } from './cnpj';
import { formatDuration, parseDuration } from './duration';
import { bothReadings, formatMoney, parseScaled } from './money';

test.for([
  ['1,12', 112],
  ['1.400,50', 140_050],
  ['1400,5', 140_050],
  ['R$ 1.400,50', 140_050],
  ['1.400', 140_000],
  ['1400.5', 140_050],
  ['-2,5', -250],
  ['1,234', null],
  ['1,400.50', null],
  ['R$', null],
] as const)('money typed as "%s" is %s cents', ([typed, cents]) => {
  expect(parseScaled(typed, 2)).toBe(cents);
});

test.for([
  ['5.432', 54_320],
  ['5,432', 54_320],
  ['5.4321', 54_321],
  ['5.432,10', 54_321_000],
] as const)('an exchange rate typed as "%s" is %s ten-thousandths', ([typed, scaled]) => {
  expect(parseScaled(typed, 4)).toBe(scaled);
});

test.for([
  ['5', 18_000],
  ['1:30', 5400],
  ['1,5', 5400],
  ['1h30', 5400],
  ['45 min', 2700],
  ['120:00', 432_000],
  ['1.5', 5400],
  ['1.25', 4500],
  ['0.250', 900],
  ['1.200', 1200 * 3600],
  ['1.200h', 1200 * 3600],
  ['1.200:30', 1200.5 * 3600],
  ['1.200,5', 1200.5 * 3600],
  ['1.200.5', null],
  ['1:75', null],
  ['', null],
] as const)('a duration typed as "%s" is %s seconds', ([typed, seconds]) => {
  expect(parseDuration(typed)).toBe(seconds);
});

test('what is shown reads back to the same value', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: -1e12, max: 1e12 }), fc.nat(5_000_000), (cents, seconds) => {
      expect(parseScaled(formatMoney(cents), 2)).toBe(cents);
      expect(parseDuration(formatDuration(seconds))).toBe(seconds);
    }),
    { seed: 3 },
  );
});

test.for([
  '11.222.333/0001-81',
  '00.000.000/0001-91',
  '12.ABC.345/01DE-35',
  '12.abc.345/01de-35',
  '00.000.000/E08G-12',
  '12.ABC.345/0014-00',
  ' 11222333 000181 ',
])('%s is a CNPJ', (typed) => expect(isCnpj(typed)).toBe(true));

test.for(['11.222.333/0001-80', '12.ABC.345/01DE-53', '12.ABC.345/01DE-3A', '00.000.000/0000-00', ''])(
  '"%s" is no CNPJ',
  (typed) => expect(isCnpj(typed)).toBe(false),
);

test('an address leaves out what it lacks', () => {
  expect(
    formatAddress({ street: 'Rua A', number: '1', city: 'Recife', state: 'PE', zip_code: '50000000' }),
  ).toBe('Rua A, 1 - Recife/PE - CEP 50.000-000');
});

test.for([
  ['1,200', ',', [120_000, 120]],
  ['R$ -12,500', ',', [-1_250_000, -1250]],
  ['1,234', ',', [123_400, null]],
  ['1.200', ',', []],
  ['0,500', ',', []],
  ['1,20', ',', []],
  ['1.200,000', '.,', []],
] as const)('"%s", doubting "%s", may be the cents %j', ([typed, doubted, cents]) => {
  expect(bothReadings(typed, doubted).map((text) => parseScaled(text, 2))).toEqual(cents);
});

test('1.500h may be 1500:00 or 01:30, and 1.500:30 only one thing', () => {
  expect(bothReadings('1.500h', '.').map(parseDuration)).toEqual([1500 * 3600, 5400]);
  expect(bothReadings('1.500:30', '.')).toEqual([]);
});
