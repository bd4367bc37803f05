import { fieldCapabilities } from '@shared/api/core/additions';
import { OWN_COMPANY_ID } from '@shared/api/people/companies';
import { installation, WIRE_CAPABILITIES } from '@shared/api/people/installation';
import { toIso } from '@shared/domain/time';
import { version } from '../../../package.json';
import { hashPassword } from '../../core/passwords';
import { lockRecord, updateRecord } from '../../core/records';
import { conflict, refusal } from '../../core/refusals';
import { readSetting } from '../../core/settings';
import { matchesSecret } from '../../core/tokens';
import { readChecklist } from './checklist';
import { exampleAccounts } from './example-accounts';
import { route } from '../../http/route';
import { lastBackup } from '../../platform/backups/queries';
import { createAdministrator } from '../users/changes';
import { hasUsers } from '../users/queries';

const ALREADY_SET_UP = 'Esta instalação já tem um administrador. Entre com o e-mail e a senha dele.';

export const routes = [
  route(installation.capabilities, async ({ db, now, zone, endpoints }) => ({
    installation_id: (await readSetting(db, 'installation_id')) ?? '',
    version,
    time_zone: zone,
    server_time: toIso(now),
    needs_setup: !(await hasUsers(db)),
    features: [
      ...new Set([
        ...WIRE_CAPABILITIES,
        ...endpoints.flatMap(({ addition }) => addition ?? []),
        ...fieldCapabilities,
      ]),
    ],
    example_accounts: (await readSetting(db, 'example_data')) ? exampleAccounts() : [],
  })),

  route(installation.health, {
    runs: 'here',
    async handle(context) {
      await context.services.health.check();
      return { status: 'ok' as const, version, backup: lastBackup(context) };
    },
  }),

  route(installation.setup, {
    async prepare({ db, body, services: { setupSecret } }) {
      if (await hasUsers(db)) throw conflict(ALREADY_SET_UP);
      if (!matchesSecret(body.secret, setupSecret)) {
        throw refusal(
          403,
          'FORBIDDEN',
          'Código de instalação inválido. Use o link que o servidor mostrou ao iniciar.',
        );
      }
      return hashPassword(body.password);
    },
    async handle(context, password_hash) {
      const { name, email, company_name } = context.body;
      // Of two set-ups at once, the lock lets only the first find no users.
      await lockRecord(context, 'companies', OWN_COMPANY_ID);
      if (await hasUsers(context.db)) throw conflict(ALREADY_SET_UP);
      await createAdministrator(context, { name, email, password_hash });
      await updateRecord(context, 'companies', OWN_COMPANY_ID, { name: company_name ?? undefined });
      return { message: 'Administrador criado' };
    },
  }),

  route(installation.checklist, readChecklist),

  route(installation.openapi, async ({ origin, endpoints }) => {
    const { describeApi } = await import('../../http/openapi');
    return describeApi(endpoints, version, origin);
  }),
];
