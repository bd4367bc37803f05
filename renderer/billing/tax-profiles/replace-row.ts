import { CallError } from '@renderer/stores/ask';
import { call } from '@renderer/stores/call';
import { taxProfiles, type taxRowForm, type TaxRow } from '@shared/api/billing/tax-profiles';
import { EDITED_MEANWHILE, isSameValue } from '@shared/api/core/saving';
import type { Write } from '@shared/client/writing/types';
import type * as v from 'valibot';

type Typed = v.InferOutput<typeof taxRowForm>;

const isSameRow = (stored: TaxRow, row: Typed): boolean =>
  Object.entries({ ...row, minimum: row.minimum ?? 0 }).every(([field, value]) =>
    isSameValue(Reflect.get(stored, field), value),
  );

/**
 * Adds, changes or removes one row. The server takes the whole list, so it is read again first, and
 * a colleague's changes to the other rows stay.
 */
export async function replaceRow(write: Write, id: number, old?: TaxRow, row?: Typed): Promise<void> {
  const { taxes } = await call(taxProfiles.show, { params: { id } });
  const place = old ? taxes.findIndex((stored) => isSameRow(stored, old)) : taxes.length;
  const isStored = row && taxes.some((stored) => isSameRow(stored, row));
  if (isStored && (!old || place < 0)) return;
  if (place < 0) {
    const message = 'Outra pessoa alterou este imposto. Feche e abra o perfil para ver como ficou.';
    throw new CallError({ status: 409, code: EDITED_MEANWHILE, message, fields: [] });
  }
  const body = { taxes: [...taxes.slice(0, place), ...(row ? [row] : []), ...taxes.slice(place + 1)] };
  await write(taxProfiles.update, { params: { id }, body });
}
