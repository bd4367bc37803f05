import { cashFlow, type CashMonth, type CategoryResult } from '@shared/api/finance/cash-flow';
import { formatMonth } from '@shared/domain/calendar';
import { sheetFile } from '../../platform/exports/sheet-file';
import { type SheetColumn } from '../../platform/sheet';
import { route } from '../../http/route';
import { readCashFlow, readResult } from './queries';

const FLOW_COLUMNS: SheetColumn<CashMonth | CategoryResult>[] = [
  { header: 'Recebido', kind: 'money', total: true, value: (row) => row.received },
  { header: 'Pago', kind: 'money', total: true, value: (row) => row.paid },
  { header: 'A receber', kind: 'money', total: true, value: (row) => row.to_receive },
  { header: 'A pagar', kind: 'money', total: true, value: (row) => row.to_pay },
  {
    header: 'Resultado',
    kind: 'money',
    total: true,
    value: (row) => row.received + row.to_receive - row.paid - row.to_pay,
  },
];

export const routes = [
  route(cashFlow.months, {
    handle: (context) => readCashFlow(context, context.query),
    export: async (context, format) =>
      sheetFile<CashMonth>(format, {
        title: 'Fluxo de caixa',
        columns: [
          { header: 'Mês', width: 10, value: (row) => formatMonth(row.month) },
          ...FLOW_COLUMNS,
          { header: 'Transferências', kind: 'money', total: true, value: (row) => row.transfers },
          { header: 'Saldo', kind: 'money', value: (row) => row.balance },
        ],
        batches: [(await readCashFlow(context, context.query)).data],
      }),
  }),

  route(cashFlow.categories, {
    handle: async (context) => ({ data: await readResult(context, context.query) }),
    export: async (context, format) =>
      sheetFile<CategoryResult>(format, {
        title: 'Resultado por categoria',
        columns: [
          { header: 'Grupo', value: (row) => row.group?.name },
          { header: 'Categoria', value: (row) => row.category?.name ?? 'Sem categoria' },
          ...FLOW_COLUMNS,
        ],
        batches: [await readResult(context, context.query)],
      }),
  }),
];
