// A proposal as one flat form, so that each cell has its own error: `3.quantity` is in the line whose key is 3.
import { validate, type FieldError } from '@shared/api/core/validate';
import { proposalLineForm, type Proposal } from '@shared/api/sales/proposals';
import type { Currency } from '@shared/domain/money';
import type { ProposalLine } from '@shared/domain/proposal-lines';
import { inRow } from './quotes/draft';

export type LineField = keyof ProposalLine;
export type LineDraft = { [Field in LineField]?: ProposalLine[Field] | null };

export interface ProposalDraft {
  name: string | null | undefined;
  currency: Currency | null;
  amount: number | null | undefined;
  date: string | null;
  valid_until: string | null | undefined;
  terms: string | null | undefined;
  preferential: boolean | null;
  file: File | null;
  keys: number[] | null;
  [cell: `${number}.${string}`]: unknown;
}

/** In the order of a reply's, so that an unchanged line compares as the same. */
const FIELDS: LineField[] = [
  'kind',
  'description',
  'quantity',
  'unit_price',
  'included_hours',
  'overage_rate',
];

export const lineCells = (key: number, line: LineDraft): Partial<ProposalDraft> =>
  Object.fromEntries(Object.entries(line).map(([field, value]) => [`${key}.${field}`, value]));

export function storedCells({ lines = [] }: Partial<Proposal> = {}): Pick<ProposalDraft, 'keys'> {
  const cells = { keys: [...lines.keys()] };
  for (const [key, line] of lines.entries()) Object.assign(cells, lineCells(key, line));
  return cells;
}

export const lineOf = (draft: ProposalDraft, key: number): LineDraft =>
  Object.fromEntries(FIELDS.map((field) => [field, draft[`${key}.${field}`] ?? null]));

/** What is still blank counts as zero. */
export const figuresOf = ({
  quantity,
  unit_price,
}: LineDraft): Pick<ProposalLine, 'quantity' | 'unit_price'> => ({
  quantity: quantity ?? 0,
  unit_price: unit_price ?? 0,
});

export function readLines(draft: ProposalDraft): { lines: ProposalLine[]; faults: FieldError[] } {
  const results = (draft.keys ?? []).map((key) => ({
    key,
    read: validate(proposalLineForm, lineOf(draft, key)),
  }));
  return {
    lines: results.flatMap(({ read }) => (read.ok ? read.value : [])),
    faults: results.flatMap(({ key, read }) => (read.ok ? [] : inRow(key, read.errors))),
  };
}
