// A quote as one flat form, so that each cell is a field with its own error: `3.quantity` is in the row whose key is 3.
import { validate, type FieldError } from '@shared/api/core/validate';
import {
  PRODUCT_ITEM_TYPE,
  quoteItemForm,
  type DefaultTaxes,
  type QuoteItem,
} from '@shared/api/sales/quotes';
import { quotedFigures, type QuotedFigures } from '@shared/domain/pricing';

export type ItemField = keyof typeof quoteItemForm.entries;
export type ItemDraft = { [Field in ItemField]?: QuoteItem[Field] | null };

export interface QuoteDraft {
  code: string | null;
  provider_id: number | null;
  /** A stored item's key is its id; a new one's is negative. */
  keys: number[] | null;
  [cell: `${number}.${string}`]: unknown;
}

const ITEM_FIELDS = Object.keys(quoteItemForm.entries) as ItemField[];

export const newItem = (taxes: DefaultTaxes): ItemDraft => ({
  type_id: PRODUCT_ITEM_TYPE,
  item_currency: 'BRL',
  quantity: 1,
  ...taxes,
});

export const cellsOf = (key: number, item: ItemDraft): Partial<QuoteDraft> =>
  Object.fromEntries(
    ITEM_FIELDS.filter((field) => field in item).map((field) => [`${key}.${field}`, item[field]]),
  );

/** An item with no provider of its own has the quote's. */
export function itemOf(draft: QuoteDraft, key: number): ItemDraft {
  const item: ItemDraft = Object.fromEntries(ITEM_FIELDS.map((field) => [field, draft[`${key}.${field}`]]));
  return { ...item, provider_id: item.provider_id ?? draft.provider_id };
}

export const inRow = (key: number, faults: FieldError[]): FieldError[] =>
  faults.map((fault) => ({ ...fault, field: `${key}.${fault.field}` }));

export const itemFaults = (draft: QuoteDraft): FieldError[] =>
  (draft.keys ?? []).flatMap((key) => {
    const result = validate(quoteItemForm, itemOf(draft, key));
    return result.ok ? [] : inRow(key, result.errors);
  });

/** What is still blank counts as zero. */
export const figuresOf = (item: ItemDraft): QuotedFigures =>
  quotedFigures({
    item_amount: item.item_amount ?? 0,
    quantity: item.quantity ?? 0,
    tax_iss: item.tax_iss ?? 0,
    tax_icms: item.tax_icms ?? 0,
    tax_ipi: item.tax_ipi ?? 0,
    tax_cofins: item.tax_cofins ?? 0,
  });
