import { contactForm } from '@shared/api/catalog/contacts';
import { validate } from '@shared/api/core/validate';
import { insertRecord, type NewRecord } from '../core/records';
import { updateRefusal } from './planning/access';
import { reasonOf } from './planning/reasons';
import { loadClientNames, type NamedClient } from './planning/client-names';
import { compare, reportFilling } from './planning/filling';
import { MAX_NAME_LENGTH } from './planning/names';
import { emptyOutcome } from './planning/outcome';
import {
  digest,
  eachInTurns,
  nameKey,
  SAMPLE_ROWS,
  stageRows,
  type Publishing,
  type Stager,
} from './planning/plan';
import type { ContactRow } from './reading';

type ContactFields = NewRecord<'contacts'>;

interface Staged extends Pick<ContactRow, 'client' | 'client_tax_id'> {
  line: number;
  contact: ContactFields;
}

/** A stored contact or a new one (id 0), as the rows so far have left it. */
interface Known {
  id: number;
  contact: ContactFields;
  /** The client that a row gives it, which may be yet to be created. */
  employer: NamedClient | null;
  /** What a stored one gains, and from which row. */
  gains?: { key: number; fields: Partial<ContactFields> };
}

function stageContact(row: ContactRow, line: number): Staged | string {
  const contact = validate(contactForm, row);
  if (!contact.ok) return reasonOf('contacts', contact.errors);
  if (row.client && row.client.length > MAX_NAME_LENGTH)
    return `Cliente: Use no máximo ${MAX_NAME_LENGTH} caracteres`;
  return { line, contact: contact.value, client: row.client, client_tax_id: row.client_tax_id };
}

const keyOf = ({ display_name, email }: ContactFields): string =>
  `${nameKey(display_name)}\n${nameKey(email)}`;

/** A stored client's id, a client yet to be created, or none. */
type Employer = number | NamedClient | null;

const employerOf = (client: NamedClient | null): Employer => (client?.id ? client.id : client);

async function storeContact(scope: Publishing, { id, contact, employer, gains }: Known): Promise<void> {
  const client_id = employer?.id;
  if (gains) await scope.amend('contacts', id, gains.key, { ...gains.fields, client_id });
  else scope.note('contacts', (await insertRecord(scope, 'contacts', { ...contact, client_id })).id);
}

export const stageContacts: Stager = async (source, zone, report) => {
  const { rows, ...settled } = await stageRows(
    { ...source, kind: 'contacts' as const },
    zone,
    report,
    stageContact,
  );

  return async (reader, hold) => {
    const clients = await loadClientNames(reader, source.settings);
    const stored = await reader.db
      .selectFrom('contacts')
      .selectAll()
      .$if(hold, (query) => query.forNoKeyUpdate())
      .execute();
    const register = new Map<string, Map<Employer, Known>>();
    function twinsOf(contact: ContactFields): Map<Employer, Known> {
      const twins = register.get(keyOf(contact)) ?? new Map<Employer, Known>();
      register.set(keyOf(contact), twins);
      return twins;
    }
    await eachInTurns(
      stored,
      (contact) => void twinsOf(contact).set(contact.client_id, { id: contact.id, contact, employer: null }),
    );
    const outcome = emptyOutcome(settled, ['Nome', 'E-mail', 'Telefone', 'Cliente']);
    const touched = new Set<Known>();

    function fill(known: Known, { line, contact }: Staged, employer: NamedClient | null): void {
      const { lacked, differing } = compare(known.contact, contact);
      if (known.id) {
        known.gains ??= { key: digest(JSON.stringify(contact)), fields: {} };
        Object.assign(known.gains.fields, lacked);
      }
      Object.assign(known.contact, lacked);
      known.employer ??= employer;
      const filled = [...Object.keys(lacked), ...(employer ? ['client_id'] : [])];
      reportFilling(outcome, 'contacts', { line, name: contact.display_name }, { filled, differing });
    }

    await eachInTurns(rows, (row) => {
      const { line, contact } = row;
      const twins = twinsOf(contact);
      const client = clients.find(row.client, row.client_tax_id, ({ id }) => twins.has(id));
      // One name and e-mail is one contact, unless each belongs to a different client.
      const same = client ? twins.get(employerOf(client)) : twins.values().next().value;
      const twin = same ?? twins.get(null);
      const employer = same ? null : client;
      const gains = twin?.id && (employer ?? Object.keys(compare(twin.contact, contact).lacked).length > 0);
      const forbidden = gains && updateRefusal(reader, 'contacts.update');
      if (forbidden) return void outcome.refusals.push({ line, reason: forbidden });
      if (employer) {
        employer.rows++;
        const reason = clients.refusalOf(employer);
        if (reason) return void outcome.refusals.push({ line, reason });
        employer.needed = true;
      }
      const known = twin ?? { id: 0, contact: { ...contact }, employer };
      if (twin) fill(twin, row, employer);
      if (!same) {
        twins.delete(null);
        twins.set(employerOf(employer), known);
      }
      touched.add(known);
    });
    clients.describe(outcome);
    const fresh = [...touched].filter(({ id }) => id === 0);
    outcome.imported = fresh.length;
    outcome.sample.rows = fresh
      .slice(0, SAMPLE_ROWS)
      .map(({ contact, employer }) => [
        contact.display_name,
        contact.email,
        contact.phone_main ?? contact.phone_mobile ?? '',
        employer?.name ?? '',
      ]);
    return {
      outcome,
      async store(scope) {
        await clients.create(scope);
        await eachInTurns(touched, (known) => storeContact(scope, known), scope.report);
      },
    };
  };
};
