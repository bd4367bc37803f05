// Makes two clients one. What refers to a client is read from the database's own keys, so no table can be forgotten.
import { sql } from 'kysely';
import { formatTaxId, LONGEST_CLIENT_TEXT, type clients } from '@shared/api/catalog/clients';
import type { Reply } from '@shared/api/core/endpoint';
import { audit } from '../../core/audit';
import { deleteRecord, findRecord, missingReference, updateRecord, type Row } from '../../core/records';
import { conflict, forbidden, found, invalid, refusal } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';
import { faultOf } from '../../db/faults';
import { countRows } from '../../db/lists';
import { releaseAddress } from '../../platform/addresses/access';
import { SUBJECTS } from '../../platform/audit/subjects';

type Client = Row<'clients'>;

const FIELD = 'into_id';

async function checkPair(
  scope: Scope,
  duplicateId: number,
  keptId: number,
): Promise<{ duplicate: Client; kept: Client; users: number }> {
  if (!can(scope, 'clients.update')) throw forbidden();
  const duplicate = found(await findRecord(scope, 'clients', duplicateId));
  const kept = await findRecord(scope, 'clients', keptId);
  if (!kept) throw missingReference(FIELD);
  if (kept.id === duplicate.id) throw invalid(FIELD, 'Escolha outro cliente');
  const [own, other] = [formatTaxId(duplicate), formatTaxId(kept)];
  if (own && other && own !== other)
    throw invalid(
      FIELD,
      `Os documentos são diferentes: ${own} e ${other}. Se for o mesmo cliente, corrija um deles antes`,
    );
  const users = await countRows(
    scope.db.selectFrom('users').select('id').where('client_id', 'in', [duplicateId, keptId]),
  );
  if (users > 0 && !can(scope, 'users.update'))
    throw refusal(
      403,
      'FORBIDDEN',
      'Os usuários destes clientes passariam a ver os tickets dos dois. Peça a união a quem pode alterar usuários.',
    );
  return { duplicate, kept, users };
}

export async function previewMerge(
  scope: Scope,
  duplicateId: number,
  keptId: number,
): Promise<Reply<typeof clients.previewMerge>> {
  const { users } = await checkPair(scope, duplicateId, keptId);
  return { records: await scope.services.describeReferrers(scope.db, 'clients', duplicateId), users };
}

/** Refuses where a table allows a client one such row, and both have theirs. */
async function moveReferences({ db, services }: Scope, duplicateId: number, keptId: number): Promise<void> {
  for (const [source, target] of await services.references()) {
    if (target !== 'clients') continue;
    const [table = '', column = ''] = source.split('.');
    const move = sql`update ${sql.table(table)} set ${sql.ref(column)} = ${keptId} where ${sql.ref(column)} = ${duplicateId}`;
    await move.execute(db).catch((error: unknown) => {
      if (faultOf(error)?.kind !== 'unique') throw error;
      const kind = SUBJECTS.get(table)?.name ?? table;
      throw conflict(
        `Os dois clientes têm "${kind}" em conflito, e nada foi unido. Remova o de um deles antes.`,
      );
    });
  }
}

const joined = (parts: (string | null | undefined)[], separator: string): string | null =>
  [...new Set(parts.filter(Boolean))].join(separator) || null;

/** The client that stays gains what it lacks, and the notes and e-mail domains of both. */
function gainedFields(duplicate: Client, kept: Client): Partial<Client> {
  const lacking = Object.entries(duplicate).filter(([column]) => kept[column as keyof Client] === null);
  const shared = {
    notes: joined([kept.notes, duplicate.notes], '\n\n'),
    email_domains: joined(
      [kept, duplicate].flatMap(({ email_domains }) => email_domains?.split(',')),
      ',',
    ),
  };
  if (Object.values(shared).some((text) => text && text.length > LONGEST_CLIENT_TEXT))
    throw conflict(
      'Juntas, as notas ou os domínios de e-mail dos dois passam do limite. Encurte-os antes de unir.',
    );
  return {
    ...Object.fromEntries(lacking),
    ...shared,
    kind: !formatTaxId(kept) && formatTaxId(duplicate) ? duplicate.kind : kept.kind,
    active: kept.active || duplicate.active,
  };
}

export async function mergeClients(scope: Scope, duplicateId: number, keptId: number): Promise<void> {
  // This lock also makes any new reference to either of them wait.
  await scope.db
    .selectFrom('clients')
    .select('id')
    .where('id', 'in', [duplicateId, keptId])
    .orderBy('id')
    .forUpdate()
    .execute();
  const { duplicate, kept } = await checkPair(scope, duplicateId, keptId);
  for (const { clientsWillMerge } of scope.services.listeners)
    await clientsWillMerge?.(scope, duplicate, kept);
  await moveReferences(scope, duplicateId, keptId);
  for (const { clientsMerging } of scope.services.listeners) await clientsMerging?.(scope, duplicate, kept);
  await deleteRecord(scope, 'clients', duplicateId);
  await updateRecord(scope, 'clients', keptId, gainedFields(duplicate, kept));
  await releaseAddress(scope, duplicate.main_address_id);
  await audit(scope, {
    table: 'clients',
    id: keptId,
    action: 'update',
    changes: { merged: [null, duplicate.name] },
  });
}
