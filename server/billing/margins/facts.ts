// All that counts in the margins of some months. Filters only select from it, so a figure is the same in every view.
import { MARGIN_GROUPS, NONE, type margins } from '@shared/api/billing/margins';
import type { Query } from '@shared/api/core/endpoint';
import { pricesFor } from '@shared/domain/billing/prices';
import { codesOf } from '@shared/domain/billing/words';
import { monthOf, monthRange, shiftMonth, type Month } from '@shared/domain/calendar';
import { cycleAt } from '@shared/domain/contract-cycle';
import { sumOf } from '@shared/domain/rows';
import { invalid } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';
import { loadContracts, type NamedContract } from '../../work/contracts/named';
import { periodOf } from '../drafts/period';
import { computeDrafts } from '../drafts/queries';
import { findSettings } from '../settings/queries';
import { draftedLines, feesBilledBefore, invoicedLines } from './lines';
import { placeOfSlice, shareOut, type Earning } from './sharing';
import { loadSpending, loadWork, type Place, type Spending, type Work } from './work';

export type Selection = Query<typeof margins.sources>;

const MOST_MONTHS = 60;

export interface Facts {
  earnings: Earning[];
  work: Work[];
  spending: Spending[];
  unpriced: (Place & { seconds: number })[];
}

interface Loaded extends Facts {
  firstMonth: Month | null;
  contracts: NamedContract[];
  linesTotal: number;
}

const NOTHING = { earnings: [], work: [], spending: [], unpriced: [], contracts: [], linesTotal: 0 };

/** Billing shows the hours done for clients. The company's own need more. */
export const seesAllHours = (scope: Scope): boolean => can(scope, ['activities.all', 'costs.show']);

function withoutPrices(work: Work[], contracts: NamedContract[]): Work[] {
  const contractOf = new Map(contracts.map((contract) => [contract.id, contract]));
  return work.filter(({ contract_id, month }) => {
    const contract = contractOf.get(contract_id);
    // Most contracts have prices from their start, and need no cycle worked out.
    if (!contract || pricesFor(contract.prices, { from: contract.start_date, to: contract.start_date }))
      return false;
    return !pricesFor(contract.prices, cycleAt(contract, monthRange(month).from));
  });
}

/** Revenue is unknown before the first billed month, so those months are left out. */
export async function loadFacts(scope: Scope, selection: Selection): Promise<Loaded> {
  const { to } = selection;
  if (to < selection.from || to >= shiftMonth(selection.from, MOST_MONTHS))
    throw invalid('to', `Escolha um período de 1 a ${MOST_MONTHS} meses`);
  const firstMonth = (await findSettings(scope))?.starts_on ?? null;
  if (!firstMonth || to < firstMonth) return { ...NOTHING, firstMonth };
  const from = selection.from > firstMonth ? selection.from : firstMonth;
  const days = { from: monthRange(from).from, to: monthRange(to).to };
  const isInPeriod = (month: Month): boolean => from <= month && month <= to;

  const period = await periodOf(scope, to);
  const drafts = await computeDrafts(scope, period);
  const contracts = await loadContracts(scope, undefined, days);
  const [work, spending] = [await loadWork(scope, days), await loadSpending(scope, days)];
  const hourly = drafts.flatMap((draft) => draft.hourly).filter(({ day }) => isInPeriod(monthOf(day)));
  const lines = [
    ...feesBilledBefore(period, contracts),
    ...(await invoicedLines(scope, days, contracts, spending)),
    ...(await draftedLines(scope, period, drafts)),
  ];
  const blocked = hourly.filter(({ rate, isOutsideTerm }) => !rate || isOutsideTerm);

  const filters = codesOf(MARGIN_GROUPS).map((group) => `${group}_id` as const);
  const seesAll = seesAllHours(scope);
  const isSelected = (place: Place): boolean =>
    (seesAll || place.client_id !== NONE) &&
    filters.every((key) => (selection[key] ?? place[key]) === place[key]);
  return {
    firstMonth,
    contracts,
    linesTotal: sumOf(lines, ({ month, amount }) => (isInPeriod(month) ? amount : 0)),
    earnings: shareOut(lines, { contracts, work, spending, hourly }, isInPeriod).filter(isSelected),
    work: work.filter(isSelected),
    spending: spending.filter(isSelected),
    unpriced: [
      ...blocked.map((slice) => ({ ...placeOfSlice(slice), seconds: slice.seconds })),
      ...withoutPrices(work, contracts),
    ].filter(isSelected),
  };
}
