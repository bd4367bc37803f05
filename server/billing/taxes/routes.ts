import { taxProfiles } from '@shared/api/billing/tax-profiles';
import { REMOVED } from '../../core/present';
import { deleteRecord } from '../../core/records';
import { route } from '../../http/route';
import { createProfile, updateProfile } from './changes';
import { listProfiles, readProfile } from './queries';
import { USUAL_PROFILES } from './usual';

export const routes = [
  route(taxProfiles.list, (context) => listProfiles(context, context.query)),

  route(taxProfiles.show, (context) => readProfile(context, context.params.id)),

  route(taxProfiles.usual, ({ query }) => ({ data: USUAL_PROFILES[query.regime] })),

  route(taxProfiles.create, async (context) =>
    readProfile(context, await createProfile(context, context.body)),
  ),

  route(taxProfiles.update, async (context) => {
    await updateProfile(context, context.params.id, context.body);
    return readProfile(context, context.params.id);
  }),

  route(taxProfiles.remove, async (context) => {
    await deleteRecord(context, 'tax_profiles', context.params.id);
    return REMOVED;
  }),
];
