import { CallError, failureOf } from '@renderer/stores/ask';
import { call } from '@renderer/stores/call';
import { mayHaveSucceeded, type Save } from '@renderer/stores/saver';
import { quoteItemForm, quoteItems, type QuoteItem } from '@shared/api/sales/quotes';
import * as v from 'valibot';
import { inRow, itemOf, type QuoteDraft } from './draft';

type Fields = v.InferOutput<typeof quoteItemForm>;
type Params = { opportunityId: number; quoteId: number };
type SaveItems = (draft: QuoteDraft, save: Save, params: Params) => Promise<void>;

/** Brings the server's items into line with the grid. Run again after a failure, it does only what is left. */
export function createItemSaver(items: QuoteItem[]): SaveItems {
  const ids = new Map(items.map(({ id }) => [id, id]));
  const confirmed = new Map(
    items.map((item) => [item.id, JSON.stringify(v.safeParse(quoteItemForm, item).output)]),
  );
  const unanswered = new Map<number, Fields>();

  async function write(key: number, fields: Fields, save: Save, params: Params): Promise<void> {
    const body = { ...fields, quote_id: params.quoteId };
    confirmed.delete(key);
    unanswered.delete(key);
    try {
      ids.set(key, (await save(quoteItems, body, { id: ids.get(key), params, step: key })).id);
      confirmed.set(key, JSON.stringify(fields));
    } catch (error) {
      if (mayHaveSucceeded(error)) unanswered.set(key, fields);
      const failure = failureOf(error);
      throw new CallError({ ...failure, fields: inRow(key, failure.fields) });
    }
  }

  return async (draft, save, params) => {
    const keys = draft.keys ?? [];
    for (const key of keys) {
      const fields = v.parse(quoteItemForm, itemOf(draft, key));
      if (confirmed.get(key) !== JSON.stringify(fields)) await write(key, fields, save, params);
    }
    // A row taken out after its answer was lost may exist: its id is needed to remove it.
    for (const [key, fields] of unanswered) if (!ids.has(key)) await write(key, fields, save, params);
    for (const [key, id] of ids) {
      if (keys.includes(key)) continue;
      await call(quoteItems.remove, { params: { ...params, id } }).catch((error: unknown) => {
        if (failureOf(error).status !== 404) throw error;
      });
      ids.delete(key);
    }
  };
}
