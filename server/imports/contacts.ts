import { contactForm } from '@shared/api/catalog/contacts';
import { validate } from '@shared/api/core/validate';
import { insertRecord } from '../core/records';
import { reasonOf } from './clients';
import { loadClientNames, MAX_NAME_LENGTH, unknownClient, type Named } from './planning/names';
import { eachInTurns, emptyOutcome, nameKey, SAMPLE_ROWS, stageRows, type Stager } from './planning/plan';

type Identity = Record<'display_name' | 'email', string>;
/** A stored client's id, a client yet to be created, or none. */
type Employer = number | Named | null;

/** One name and e-mail is one contact, unless each belongs to a different client. */
function createRegister(): Record<'has', (contact: Identity, client: Employer) => boolean> &
  Record<'add', (contact: Identity, client: Employer) => void> {
  const employers = new Map<string, Set<Employer>>();
  const keyOf = ({ display_name, email }: Identity): string => `${nameKey(display_name)}\n${nameKey(email)}`;
  return {
    has(contact, client) {
      const known = employers.get(keyOf(contact));
      return !!known && (!client || known.has(null) || known.has(client));
    },
    add: (contact, client) =>
      void employers.set(keyOf(contact), (employers.get(keyOf(contact)) ?? new Set<Employer>()).add(client)),
  };
}

export const stageContacts: Stager = async (source, zone, report) => {
  const { rows, refusals } = await stageRows(
    { ...source, kind: 'contacts' as const },
    zone,
    report,
    (row, line) => {
      const contact = validate(contactForm, row);
      if (!contact.ok) return reasonOf('contacts', contact.errors);
      if (row.client && row.client.length > MAX_NAME_LENGTH)
        return `Cliente: Use no máximo ${MAX_NAME_LENGTH} caracteres`;
      return { line, contact: contact.value, clientName: row.client };
    },
  );

  return async (reader) => {
    const clients = await loadClientNames(reader);
    const register = createRegister();
    const stored = await reader.db
      .selectFrom('contacts')
      .select(['display_name', 'email', 'client_id'])
      .execute();
    await eachInTurns(stored, (contact) => register.add(contact, contact.client_id));

    const outcome = emptyOutcome(refusals, ['Nome', 'E-mail', 'Telefone', 'Cliente']);
    const fresh: { contact: (typeof rows)[number]['contact']; client: Named | null }[] = [];
    await eachInTurns(rows, ({ line, contact, clientName }) => {
      const client = clientName ? clients.find(clientName) : null;
      const employer = client?.id ? client.id : client;
      if (register.has(contact, employer)) {
        outcome.skipped++;
        return;
      }
      if (client?.id === 0) {
        client.rows++;
        if (!source.settings.create_clients)
          return void outcome.refusals.push({ line, reason: unknownClient(client) });
        client.needed = true;
      }
      register.add(contact, employer);
      fresh.push({ contact, client });
    });
    clients.describe(outcome);
    outcome.imported = fresh.length;
    outcome.sample.rows = fresh
      .slice(0, SAMPLE_ROWS)
      .map(({ contact, client }) => [
        contact.display_name,
        contact.email,
        contact.phone_main ?? contact.phone_mobile ?? '',
        client?.name ?? '',
      ]);
    return {
      outcome,
      async store(scope) {
        await clients.create(scope);
        await eachInTurns(
          fresh,
          async ({ contact, client }) => {
            scope.note(
              'contacts',
              (await insertRecord(scope, 'contacts', { ...contact, client_id: client?.id })).id,
            );
          },
          scope.report,
        );
      },
    };
  };
};
