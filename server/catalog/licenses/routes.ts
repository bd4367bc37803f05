import { licenses } from '@shared/api/catalog/licenses';
import { REMOVED } from '../../core/present';
import { deleteRecord } from '../../core/records';
import { route } from '../../http/route';
import { issueLicense } from './changes';
import { publicKeyText, signingKey } from './keys';
import { listLicenses, readLicense, readLicenseText } from './queries';

export const routes = [
  route(licenses.list, (context) => listLicenses(context, context.query)),

  route(licenses.publicKey, ({ services }) => ({ data: publicKeyText(signingKey(services.keys)) })),

  route(licenses.show, (context) => readLicense(context, context.params.id)),

  route(licenses.text, async (context) => ({ data: await readLicenseText(context, context.params.id) })),

  route(licenses.create, {
    prepare: async ({ services }) => signingKey(services.keys),
    handle: async (context, key) => readLicense(context, await issueLicense(context, context.body, key)),
  }),

  route(licenses.remove, async (context) => {
    await deleteRecord(context, 'licenses', context.params.id);
    return REMOVED;
  }),
];
