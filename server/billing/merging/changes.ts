// What each of two merging clients may have, and one client has only once. A contradiction refuses the merge.
import { formatDay } from '@shared/domain/calendar';
import { deleteRecord, updateRecord, type Row } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { replaceRate } from '../../work/ledger/invoiced';

type Terms = Row<'billing_terms'>;

const TERM_NAMES = [
  ['due_day', 'dia do vencimento'],
  ['tax_profile_id', 'perfil de impostos'],
  ['iss_percent', 'alíquota do ISS'],
  ['iss_withheld', 'retenção do ISS'],
  ['passes_expenses', 'repasse das despesas'],
] as const;

/** Null where it was left blank. With no rate of ISS, nothing was said about withholding it. */
const stated = (terms: Terms, field: (typeof TERM_NAMES)[number][0]): number | null =>
  field === 'iss_withheld' && terms.iss_percent === null ? null : terms[field];

export async function joinTerms(scope: Scope, duplicateId: number, keptId: number): Promise<void> {
  const termsOf = (id: number): Promise<Terms | undefined> =>
    scope.db.selectFrom('billing_terms').selectAll().where('client_id', '=', id).executeTakeFirst();
  const [duplicate, kept] = [await termsOf(duplicateId), await termsOf(keptId)];
  if (!duplicate || !kept) return;
  const terms = TERM_NAMES.map(([field, name]) => ({
    field,
    name,
    values: [...new Set([stated(kept, field), stated(duplicate, field)])].filter((value) => value !== null),
  }));
  const differing = terms.filter(({ values }) => values.length > 1).map(({ name }) => name);
  if (differing.length > 0)
    throw conflict(
      `As condições de faturamento dos dois clientes diferem (${differing.join(', ')}), e nada foi unido. Iguale-as antes.`,
    );
  const recipients = [kept, duplicate].flatMap((each) => JSON.parse(each.recipients) as string[]);
  await deleteRecord(scope, 'billing_terms', duplicate.id);
  await updateRecord(scope, 'billing_terms', kept.id, {
    ...Object.fromEntries(terms.map(({ field, values }) => [field, values[0]])),
    recipients: JSON.stringify([...new Set(recipients)]),
  });
}

/** Two equal rates from one day become one, or a correction would reach only one of them. */
export async function joinRates(scope: Scope, duplicateId: number, keptId: number): Promise<void> {
  const pairs = await scope.db
    .selectFrom('hourly_rates as leaving')
    .innerJoin('hourly_rates as kept', 'kept.starts_on', 'leaving.starts_on')
    .select(['leaving.id', 'leaving.starts_on', 'leaving.hourly_rate'])
    .select(['kept.id as kept_id', 'kept.hourly_rate as kept_rate'])
    .where('leaving.client_id', '=', duplicateId)
    .where('kept.client_id', '=', keptId)
    .execute();
  for (const { id, starts_on, hourly_rate, kept_id, kept_rate } of pairs) {
    if (hourly_rate !== kept_rate)
      throw conflict(
        `Os dois clientes têm valores por hora diferentes a partir de ${formatDay(starts_on)}, e nada foi unido. Remova um deles antes.`,
      );
    await replaceRate(scope, id, kept_id);
    await deleteRecord(scope, 'hourly_rates', id);
  }
}

export async function assertNoSharedOverride(
  { db }: Scope,
  duplicateId: number,
  keptId: number,
): Promise<void> {
  const shared = await db
    .selectFrom('tax_overrides')
    .select('month')
    .where('client_id', 'in', [duplicateId, keptId])
    .groupBy(['month', 'code'])
    .having(({ fn }) => fn.countAll(), '>', 1)
    .executeTakeFirst();
  if (shared)
    throw conflict(
      'Os dois clientes têm o mesmo imposto digitado no mesmo mês, e nada foi unido. Remova um deles antes.',
    );
}
