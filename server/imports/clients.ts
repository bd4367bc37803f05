import { addressForm } from '@shared/api/platform/addresses';
import { clientForm, formatTaxId } from '@shared/api/catalog/clients';
import { validate, type FieldError } from '@shared/api/core/validate';
import { fieldsOf, type ImportKind } from '@shared/domain/import-fields';
import { insertRecord } from '../core/records';
import { eachInTurns, emptyOutcome, nameKey, SAMPLE_ROWS, stageRows, type Stager } from './planning/plan';

/** A form's faults as one reason, each under its column's name. */
export const reasonOf = (kind: ImportKind, errors: FieldError[]): string =>
  errors
    .map(({ field, message }) =>
      [fieldsOf(kind).find((entry) => entry.field === field)?.label, message].filter(Boolean).join(': '),
    )
    .join('; ');

interface Identity {
  name: string;
  cnpj?: string | null;
  cpf?: string | null;
}

/** The tax id tells clients apart, as it does a company's branches. Where either lacks one, the name does. */
function createRegister(): Record<'has', (client: Identity) => boolean> &
  Record<'add', (client: Identity) => void> {
  const [taxIds, names, namesWithoutId] = [new Set<string>(), new Set<string>(), new Set<string>()];
  return {
    has({ name, cnpj, cpf }) {
      const taxId = cnpj ?? cpf;
      return taxId ? taxIds.has(taxId) || namesWithoutId.has(nameKey(name)) : names.has(nameKey(name));
    },
    add({ name, cnpj, cpf }) {
      const taxId = cnpj ?? cpf;
      names.add(nameKey(name));
      if (taxId) taxIds.add(taxId);
      else namesWithoutId.add(nameKey(name));
    },
  };
}

export const stageClients: Stager = async (source, zone, report) => {
  const { rows, refusals } = await stageRows({ ...source, kind: 'clients' as const }, zone, report, (row) => {
    const client = validate(clientForm, {
      ...row,
      active: row.active ?? true,
      kind: row.cpf ? 'person' : 'company',
    });
    if (!client.ok) return reasonOf('clients', client.errors);
    const address = validate(addressForm, row);
    if (!address.ok) return reasonOf('clients', address.errors);
    return {
      client: client.value,
      address: Object.values(address.value).some(Boolean) ? address.value : null,
    };
  });

  return async ({ db }) => {
    const register = createRegister();
    await eachInTurns(await db.selectFrom('clients').select(['name', 'cnpj', 'cpf']).execute(), register.add);
    const fresh: typeof rows = [];
    await eachInTurns(rows, (row) => {
      if (register.has(row.client)) return;
      register.add(row.client);
      fresh.push(row);
    });
    const outcome = emptyOutcome(refusals, ['Nome', 'Nome Fantasia', 'CNPJ ou CPF', 'Cidade']);
    outcome.imported = fresh.length;
    outcome.skipped = rows.length - fresh.length;
    outcome.sample.rows = fresh
      .slice(0, SAMPLE_ROWS)
      .map(({ client, address }) => [
        client.name,
        client.trading_name ?? '',
        formatTaxId({ cnpj: null, ...client }) ?? '',
        address?.city ?? '',
      ]);
    return {
      outcome,
      store: (scope) =>
        eachInTurns(
          fresh,
          async ({ client, address }) => {
            const main_address_id =
              address && scope.note('addresses', (await insertRecord(scope, 'addresses', address)).id);
            scope.note('clients', (await insertRecord(scope, 'clients', { ...client, main_address_id })).id);
          },
          scope.report,
        ),
    };
  };
};
