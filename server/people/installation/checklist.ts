import { OWN_COMPANY_ID } from '@shared/api/people/companies';
import type { Checklist } from '@shared/api/people/installation';
import { DEFAULT_POLICY, WEEKDAY_FIELDS } from '@shared/domain/work-policy';
import { findRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { isMailConfigured } from '../../platform/mail/settings';

/** What the first migration calls the company. */
const UNNAMED = 'Minha empresa';

interface Rows {
  limit: (count: number) => { execute: () => Promise<unknown[]> };
}

const hasAtLeast = async (count: number, rows: Rows): Promise<boolean> =>
  (await rows.limit(count).execute()).length === count;

async function hasOwnCalendar({ db }: Scope): Promise<boolean> {
  const policies = await db.selectFrom('work_policies').selectAll().execute();
  const usual = new Map(Object.entries(DEFAULT_POLICY));
  const isChanged = policies.some((policy) =>
    [...usual.keys(), ...WEEKDAY_FIELDS].some(
      (field) => Reflect.get(policy, field) !== (usual.get(field) ?? null),
    ),
  );
  return isChanged || hasAtLeast(1, db.selectFrom('holidays').select('id'));
}

export async function readChecklist(scope: Scope): Promise<Checklist> {
  const { db } = scope;
  const staff = db.selectFrom('users').select('id').where('active', '=', 1).where('client_id', 'is', null);
  return {
    company: (await findRecord(scope, 'companies', OWN_COMPANY_ID))?.name !== UNNAMED,
    calendar: await hasOwnCalendar(scope),
    users: await hasAtLeast(2, staff),
    clients: await hasAtLeast(1, db.selectFrom('clients').select('id')),
    projects: await hasAtLeast(1, db.selectFrom('projects').select('id').where('client_id', 'is not', null)),
    mail: await isMailConfigured(scope),
    billing: await hasAtLeast(1, db.selectFrom('billing_settings').select('id')),
  };
}
