import { useCan } from '@renderer/stores/access';
import type { Column } from '@renderer/ui/list/data-table';
import { hourlyRates, type HourlyRate } from '@shared/api/billing/prices';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { actionsColumn } from '../../work/policies/editing';
import type { OpenDialog } from '../parts';
import { RateDialog } from './dialog';

const COLUMNS: Column<HourlyRate>[] = [
  {
    header: 'A partir de',
    sort: 'starts_on',
    kind: 'figures',
    width: 112,
    cell: (rate) => formatDay(rate.starts_on),
  },
  {
    header: 'Valor da hora',
    sort: 'hourly_rate',
    kind: 'number',
    width: 124,
    cell: (rate) => formatMoney(rate.hourly_rate),
    detail: ({ invoiced }) => invoiced && 'já faturado',
  },
];

/** `scope` says whom each rate is for. */
export function useRateColumns(scope: Column<HourlyRate>, open: OpenDialog): Column<HourlyRate>[] {
  const actions = actionsColumn<HourlyRate>((rate) =>
    rate.invoiced
      ? null
      : {
          name: `o valor de ${formatMoney(rate.hourly_rate)}`,
          edit: () => open((close) => <RateDialog initial={rate} onClose={close} />),
          remove: (write) => write(hourlyRates.remove, { params: { id: rate.id } }),
        },
  );
  return useCan(hourlyRates.update) ? [scope, ...COLUMNS, actions] : [scope, ...COLUMNS];
}
