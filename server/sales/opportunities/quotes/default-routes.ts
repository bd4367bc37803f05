import { INITIAL_TAXES, quoteDefaults, type DefaultTaxes } from '@shared/api/sales/quotes';
import { readSetting, writeSetting } from '../../../core/settings';
import { route } from '../../../http/route';

declare module '../../../core/settings' {
  interface Settings {
    quote_taxes: DefaultTaxes;
  }
}

export const routes = [
  route(quoteDefaults.show, async ({ db }) => (await readSetting(db, 'quote_taxes')) ?? INITIAL_TAXES),

  route(quoteDefaults.update, async (context) => {
    await writeSetting(context, 'quote_taxes', context.body);
    return context.body;
  }),
];
