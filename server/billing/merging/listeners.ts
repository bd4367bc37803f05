import type { Listeners } from '../../core/scope';
import { conflict } from '../../core/refusals';

export const listeners: Listeners = {
  // Neither table has a unique key that would refuse two rows which contradict each other.
  async clientsMerging({ db }, _duplicate, kept) {
    const rates = db
      .selectFrom('hourly_rates')
      .select('starts_on')
      .where('client_id', '=', kept.id)
      .groupBy('starts_on');
    if (await rates.having(({ fn }) => fn.count('hourly_rate').distinct(), '>', 1).executeTakeFirst())
      throw conflict(
        'Os dois clientes têm valores por hora diferentes para a mesma data, e nada foi unido. Remova um deles antes.',
      );
    const taxes = db
      .selectFrom('tax_overrides')
      .select('month')
      .where('client_id', '=', kept.id)
      .groupBy(['month', 'code']);
    if (await taxes.having(({ fn }) => fn.countAll(), '>', 1).executeTakeFirst())
      throw conflict(
        'Os dois clientes têm o mesmo imposto digitado no mesmo mês, e nada foi unido. Remova um deles antes.',
      );
  },
};
