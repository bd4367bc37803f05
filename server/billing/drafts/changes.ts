// What people decide on a draft. Each write takes the lock that issuing takes, so none slips in while an invoice is made.
import type { drafts } from '@shared/api/billing/drafts';
import type { Body } from '@shared/api/core/endpoint';
import { formatMonth } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';
import { audit } from '../../core/audit';
import { assertConfirmed } from '../../core/confirmed';
import {
  deleteRecord,
  findRecord,
  insertRecord,
  lockRecord,
  updateRecord,
  type Row,
} from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { assertNotPassedOn } from '../../work/expenses/changes';
import { chooseContract } from '../../work/ledger/charging';
import { INVOICED } from '../../work/ledger/invoiced';
import { lockAllHours } from '../../work/ledger/locks';
import { loadContracts } from '../../work/contracts/named';
import { isWithinTerm, loadHourlySlices, secondsOf } from './hourly-part';
import { periodOf } from './period';
import { readDraft } from './queries';

type TypedLine = Body<typeof drafts.addLine>;

async function assertBilledHere(scope: Scope, month: string): Promise<void> {
  const { starts_on } = (await periodOf(scope, month)).settings;
  if (month < starts_on)
    throw invalid('month', `Escolha um mês desde o primeiro faturado aqui, ${formatMonth(starts_on)}`);
}

async function assertProjectOfClient(
  scope: Scope,
  { client_id, project_id }: Pick<TypedLine, 'client_id' | 'project_id'>,
): Promise<void> {
  if (project_id && (await findRecord(scope, 'projects', project_id))?.client_id !== client_id)
    throw invalid('project_id', 'Escolha um projeto deste cliente');
}

export async function addLine(scope: Scope, line: TypedLine): Promise<Row<'typed_lines'>> {
  await lockAllHours(scope);
  await assertBilledHere(scope, line.month);
  await assertProjectOfClient(scope, line);
  return insertRecord(scope, 'typed_lines', line);
}

async function lockUnbilledLine(scope: Scope, id: number): Promise<void> {
  await lockAllHours(scope);
  const { invoice_id } = await lockRecord(scope, 'typed_lines', id);
  const invoice = invoice_id && (await findRecord(scope, 'invoices', invoice_id));
  if (invoice)
    throw conflict(
      `Esta linha está na fatura nº ${invoice.number}. Para alterá-la, cancele a fatura.`,
      INVOICED,
    );
}

export async function updateLine(
  scope: Scope,
  id: number,
  fields: Partial<TypedLine>,
): Promise<Row<'typed_lines'>> {
  await lockUnbilledLine(scope, id);
  if (fields.month) await assertBilledHere(scope, fields.month);
  const line = await updateRecord(scope, 'typed_lines', id, fields);
  if (fields.client_id || fields.project_id) await assertProjectOfClient(scope, line);
  return line;
}

export async function deleteLine(scope: Scope, id: number): Promise<void> {
  await lockUnbilledLine(scope, id);
  await deleteRecord(scope, 'typed_lines', id);
}

export async function overrideTax(
  scope: Scope,
  client_id: number,
  { month, code, amount }: Body<typeof drafts.overrideTax>,
): Promise<void> {
  await lockAllHours(scope);
  const { taxes } = await readDraft(scope, await periodOf(scope, month, client_id));
  const stored = await scope.db
    .selectFrom('tax_overrides')
    .select('id')
    .where((eb) => eb.and({ client_id, month, code }))
    .executeTakeFirst();
  if (amount === null || amount === undefined) {
    if (stored) await deleteRecord(scope, 'tax_overrides', stored.id);
  } else if (!taxes.some((tax) => tax.code === code))
    throw invalid('code', `Esta prévia não tem ${code}. Inclua-o no perfil de impostos.`);
  else if (stored) await updateRecord(scope, 'tax_overrides', stored.id, { amount });
  else await insertRecord(scope, 'tax_overrides', { client_id, month, code, amount });
}

export async function setPassOn(scope: Scope, id: number, pass_on: number | null): Promise<void> {
  await assertNotPassedOn(scope, await lockRecord(scope, 'expenses', id));
  await updateRecord(scope, 'expenses', id, { pass_on });
}

/** A contract takes those of the hours that fall in its term. The others go on blocking the draft. */
export async function placeHours(
  scope: Scope,
  clientId: number,
  { month, project_id, contract_id = null, confirmed }: Body<typeof drafts.placeHours>,
): Promise<void> {
  const lock = await lockAllHours(scope);
  const period = await periodOf(scope, month, found(await findRecord(scope, 'clients', clientId)).id);
  const outside = (await loadHourlySlices(scope, period)).filter(
    (slice) => slice.isOutsideTerm && slice.project_id === project_id,
  );
  if (outside.length === 0)
    throw conflict('Este projeto não tem horas fora da vigência. Elas podem já ter sido resolvidas.');
  assertConfirmed(confirmed, [
    { name: 'seconds', label: 'Horas fora da vigência', value: secondsOf(outside), format: formatExactly },
  ]);
  const contract = (await loadContracts(scope, clientId, period.days)).find(({ id }) => id === contract_id);
  const slices = contract_id ? outside.filter((slice) => contract && isWithinTerm(slice, contract)) : outside;
  if (slices.length === 0)
    throw invalid(
      'contract_id',
      'Escolha um contrato deste cliente que esteja em vigor nos dias dessas horas',
    );
  await chooseContract(scope, lock, slices, { project_id, contract_id });
  const placed = `${formatExactly(secondsOf(slices))} ${contract ? `no contrato ${contract.name}` : 'como horas avulsas'}`;
  await audit(scope, {
    table: 'projects',
    id: project_id,
    action: 'update',
    changes: { outside_term: [null, placed] },
  });
}
