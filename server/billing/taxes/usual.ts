// What the set-up offers, for the company to confirm with its accountant. No calculation reads it: each reads the saved profiles.
// The rates come from accountants' and vendors' pages of up to November 2026, and not from the statutes.
import type { TaxRow } from '@shared/api/billing/tax-profiles';
import type { TaxRegime } from '@shared/domain/billing/words';

const REFORM = '2027-01-01';
const TEN_REAIS = 1000;

const withheld = {
  effect: 'withheld',
  base: 'price',
  starts_on: null,
  minimum: TEN_REAIS,
  group: null,
} as const;
const contribution = { ...withheld, group: 'Contribuições' };
const added = {
  effect: 'added',
  base: 'price_less_iss',
  starts_on: REFORM,
  minimum: 0,
  group: null,
} as const;

const SUPPORT: TaxRow[] = [
  { ...contribution, code: 'PIS', percent: 0.65 },
  { ...contribution, code: 'PIS', percent: 0, starts_on: REFORM },
  { ...contribution, code: 'COFINS', percent: 3 },
  { ...contribution, code: 'COFINS', percent: 0, starts_on: REFORM },
  { ...contribution, code: 'CSLL', percent: 1 },
  // Its rate was not yet confirmed.
  { ...added, code: 'CBS', percent: null },
  { ...added, code: 'IBS', percent: 0.1 },
];

export const USUAL_PROFILES: Record<TaxRegime, { name: string; taxes: TaxRow[] }[]> = {
  simples: [{ name: 'Simples Nacional', taxes: [] }],
  regular: [
    { name: 'Suporte e manutenção', taxes: SUPPORT },
    {
      name: 'Desenvolvimento e consultoria',
      taxes: [{ ...withheld, code: 'IRRF', percent: 1.5 }, ...SUPPORT],
    },
  ],
};
