import { randomBytes } from 'node:crypto';
import { backups } from '@shared/api/platform/backups';
import { backupName } from '@shared/backups';
import { audit } from '../../core/audit';
import { signedUrl } from '../../core/signed-urls';
import { route } from '../../http/route';
import { backupStatus } from './queries';

export const routes = [
  route(backups.status, backupStatus),

  route(backups.download, {
    async prepare({ services, actor }) {
      const key = randomBytes(16).toString('hex');
      const { missing } = await services.backups.write(services.blobs.path('exports', key));
      services.log.info({ user: actor.id }, 'backup made for download');
      return { key, missing };
    },
    async handle(context, { key, missing }) {
      const name = backupName('manual', context.now);
      await audit(context, {
        table: 'backup_downloads',
        id: null,
        action: 'create',
        changes: { name: [null, name] },
      });
      return {
        url: signedUrl(context, { shelf: 'exports', key, name }),
        missing: missing.map(({ name }) => name),
      };
    },
  }),
];
