import { billingSettings, billingTerms } from '@shared/api/billing/settings';
import { route } from '../../http/route';
import { saveClientTerms, saveSettings } from './changes';
import { readClientTerms, readSettings } from './queries';
import { listClientTerms } from './terms-list';

export const routes = [
  route(billingSettings.show, readSettings),

  route(billingSettings.update, async (context) => {
    await saveSettings(context, context.body);
    return readSettings(context);
  }),

  route(billingTerms.list, (context) => listClientTerms(context, context.query)),

  route(billingTerms.show, (context) => readClientTerms(context, context.params.id)),

  route(billingTerms.update, async (context) => {
    await saveClientTerms(context, context.params.id, context.body);
    return readClientTerms(context, context.params.id);
  }),
];
