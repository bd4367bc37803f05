import type { Column } from '@renderer/ui/list/data-table';
import type { Contract } from '@shared/api/work/contracts';
import { formatDay } from '@shared/domain/calendar';
import { CONTRACT_PERIODS } from '@shared/domain/contract-cycle';
import { contractName, formatHours, usageOf } from './figures';
import { UsageBar } from './usage-bar';

export const CONTRACT_COLUMNS = {
  client: { header: 'Cliente', sort: 'client', cell: (contract) => contract.client.name },
  type: { header: 'Tipo', sort: 'type', cell: contractName },
  start: {
    header: 'Data Início',
    sort: 'start_date',
    width: 100,
    kind: 'figures',
    cell: (contract) => formatDay(contract.start_date),
  },
  finish: {
    header: 'Data Fim',
    sort: 'finish_date',
    width: 100,
    kind: 'figures',
    cell: (contract) => formatDay(contract.finish_date),
  },
  quota: {
    header: 'Quantidade Horas',
    width: 122,
    kind: 'number',
    cell: (contract) => formatHours(usageOf(contract).quota),
  },
  spent: {
    header: 'Horas Gastas',
    width: 96,
    kind: 'number',
    cell: (contract) => formatHours(usageOf(contract).spent),
  },
  usage: { header: 'Uso', width: 124, cell: (contract) => <UsageBar {...usageOf(contract)} /> },
  period: {
    header: 'Periodicidade',
    sort: 'period',
    width: 124,
    cell: (contract) => CONTRACT_PERIODS[contract.period],
  },
} satisfies Record<string, Column<Contract>>;
