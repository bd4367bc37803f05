// An invoice's taxes, from its profiles' rows. Money is in cents, and a `percent` has `PERCENT_PLACES` decimals.
import type { Day } from '../calendar';
import { halfUp, shareOf } from '../money';
import { sumOf } from '../rows';
import { PERCENT_PLACES, type TaxBase, type TaxEffect } from './words';

const ISS = 'ISS';
const WHOLE = 100n * 10n ** BigInt(PERCENT_PLACES);

export interface TaxRule {
  code: string;
  starts_on: Day | null;
  percent: number | null;
  effect: TaxEffect;
  base: TaxBase;
  minimum: number;
  minimum_group: string | null;
}

/** The sum of the lines that one profile taxes. */
export interface TaxedPart {
  amount: number;
  rules: TaxRule[];
}

export interface TaxTerms {
  issuedOn: Day;
  /** The client's rate takes the place of any ISS in a profile. */
  iss_percent: number | null;
  iss_withheld: boolean;
  /** Amounts typed over, by code. */
  overrides: Map<string, number>;
}

export interface TaxFigures {
  code: string;
  effect: TaxEffect;
  percent: number | null;
  base: number;
  /** Null while a percentage is missing. */
  computed: number | null;
  amount: number;
  waived: boolean;
  overridden: boolean;
}

type Levy = TaxRule & { on: number };

/** Of each code, the latest row that has begun, unless it ends the tax. */
export function rulesOn<Rule extends Pick<TaxRule, 'code' | 'starts_on' | 'percent'>>(
  rules: Rule[],
  day: Day,
): Rule[] {
  return [...Map.groupBy(rules, ({ code }) => code).values()].flatMap((rows) => {
    const latest = rows
      .toSorted((a, b) => (a.starts_on ?? '').localeCompare(b.starts_on ?? ''))
      .findLast(({ starts_on }) => (starts_on ?? '') <= day);
    return latest && latest.percent !== 0 ? [latest] : [];
  });
}

/** A discount larger than the rest of its own part comes off the others, the largest first. */
function positiveParts(parts: TaxedPart[]): TaxedPart[] {
  let discount = -sumOf(parts, ({ amount }) => Math.min(0, amount));
  return parts
    .toSorted((a, b) => b.amount - a.amount)
    .flatMap(({ amount, rules }) => {
      const taken = Math.min(discount, Math.max(0, amount));
      discount -= taken;
      return amount > taken ? [{ amount: amount - taken, rules }] : [];
    });
}

/** One figure for each tax, rounded once however many profiles levy it. */
function addUp(levies: Levy[], overrides: TaxTerms['overrides']): TaxFigures[] {
  const taxes = [...Map.groupBy(levies, ({ code, effect }) => `${code} ${effect}`).values()].map((own) => {
    const exact = own.reduce((sum, { on, percent }) => sum + BigInt(on) * BigInt(percent ?? 0), 0n);
    return { own, rule: own[0]!, due: halfUp(exact, WHOLE) };
  });
  return taxes.map(({ own, rule, due }, index) => {
    const { code, effect, minimum_group } = rule;
    const together = minimum_group
      ? sumOf(taxes, (tax) => (tax.rule.minimum_group === minimum_group ? tax.due : 0))
      : due;
    const isKnown = own.every(({ percent }) => percent !== null);
    const waived = isKnown && rule.minimum > 0 && together <= rule.minimum;
    const computed = isKnown ? (waived ? 0 : due) : null;
    const typed =
      taxes.findIndex((tax) => tax.rule.code === code) === index ? overrides.get(code) : undefined;
    return {
      code,
      effect,
      percent: own.every(({ percent }) => percent === rule.percent) ? rule.percent : null,
      base: sumOf(own, ({ on }) => on),
      computed,
      amount: typed ?? computed ?? 0,
      waived,
      overridden: typed !== undefined,
    };
  });
}

const clientIss = (percent: number): TaxRule => ({
  code: ISS,
  starts_on: null,
  percent,
  effect: 'withheld',
  base: 'price',
  minimum: 0,
  minimum_group: null,
});

/** Withheld ones first. An ISS that the client does not withhold is left out, and still lowers the bases that exclude it. */
export function computeTaxes(allParts: TaxedPart[], terms: TaxTerms): TaxFigures[] {
  const { issuedOn, iss_percent, overrides } = terms;
  const parts = positiveParts(allParts).map(({ amount, rules }) => {
    const inForce = rulesOn(rules, issuedOn);
    const own = iss_percent === null ? inForce : rulesOn([clientIss(iss_percent)], issuedOn);
    return {
      amount,
      iss: own.find(({ code }) => code === ISS),
      others: inForce.filter(({ code }) => code !== ISS),
    };
  });
  const showsIss = iss_percent === null || terms.iss_withheld;
  const issLevies = parts.flatMap(({ amount, iss }) => (iss ? [{ ...iss, on: amount }] : []));
  const iss = addUp(issLevies, showsIss ? overrides : new Map());
  const [issAmount, issBase] = [sumOf(iss, ({ amount }) => amount), sumOf(issLevies, ({ on }) => on)];
  const levies = parts.flatMap((part) => {
    const lessIss = Math.max(0, part.amount - (part.iss ? shareOf(issAmount, part.amount, issBase) : 0));
    return part.others.map((rule) => ({ ...rule, on: rule.base === 'price' ? part.amount : lessIss }));
  });
  return [...addUp(levies, overrides), ...(showsIss ? iss : [])].toSorted(
    (a, b) => Number(a.effect === 'added') - Number(b.effect === 'added'),
  );
}

export function totalsOf(
  lines: { amount: number }[],
  taxes: Pick<TaxFigures, 'effect' | 'amount'>[],
): Record<'gross' | 'withheld' | 'added' | 'net', number> {
  const sum = (effect: TaxEffect): number => sumOf(taxes, (tax) => (tax.effect === effect ? tax.amount : 0));
  const [gross, withheld, added] = [sumOf(lines, ({ amount }) => amount), sum('withheld'), sum('added')];
  return { gross, withheld, added, net: gross - withheld + added };
}
