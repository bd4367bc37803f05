import { CallError, failureOf } from '@renderer/stores/ask';
import { call } from '@renderer/stores/call';
import { LIMITS } from '@shared/api/core/limits';
import { quoteItemForm, quoteItems, type QuoteItem } from '@shared/api/sales/quotes';
import { asSeen, type Writer } from '@shared/client/writing/types';
import * as v from 'valibot';
import { inRow, itemOf, type QuoteDraft } from './draft';

interface Grid {
  /** The quote's items when the grid opened. */
  stored: QuoteItem[];
  draft: QuoteDraft;
  /** The key of every row that the grid has held. */
  everyKey: number[];
}

/** Brings the server's items into line with the grid. */
export async function saveItems(
  { save, write, discard }: Writer,
  params: { opportunityId: number; quoteId: number },
  { stored, draft, everyKey }: Grid,
): Promise<void> {
  const keys = draft.keys ?? [];
  for (const key of keys) {
    const body = { ...v.parse(quoteItemForm, itemOf(draft, key)), quote_id: params.quoteId };
    const item = stored.find(({ id }) => id === key);
    await save(quoteItems, body, { record: item && asSeen(item), params, step: key }).catch(
      (error: unknown) => {
        const failure = failureOf(error);
        throw new CallError({ ...failure, fields: inRow(key, failure.fields) });
      },
    );
  }
  for (const key of everyKey) if (!keys.includes(key)) await discard(quoteItems, { params, step: key });

  const removed = stored.map(({ id }) => id).filter((id) => !keys.includes(id));
  if (removed.length === 0) return;
  const { data } = await call(quoteItems.list, { params, query: { perPage: LIMITS.perPage } });
  for (const { id } of data)
    if (removed.includes(id)) await write(quoteItems.remove, { params: { ...params, id } });
}
