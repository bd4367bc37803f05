import { randomBytes } from 'node:crypto';
import { backups } from '@shared/api/platform/backups';
import { backupName } from '@shared/backups';
import { signedUrl } from '../../core/signed-urls';
import { route } from '../../http/route';

export const routes = [
  route(backups.download, {
    async prepare({ services, actor }) {
      const key = randomBytes(16).toString('hex');
      await services.backUp(services.blobs.path('exports', key));
      services.log.info({ user: actor.id }, 'backup made for download');
      return key;
    },
    handle: (context, key) => ({
      url: signedUrl(context, { shelf: 'exports', key, name: backupName('manual', context.now) }),
    }),
  }),
];
