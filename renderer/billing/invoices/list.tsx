import { MonthField } from '@renderer/ui/inputs/dates';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { invoices } from '@shared/api/billing/invoices';
import { INVOICE_STATUSES } from '@shared/domain/billing/words';
import type { Month } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { AccountantButton } from '../collecting/accountant';
import { invoiceScreens } from '../screens';
import { INVOICE_COLUMNS } from './columns';

const STATUSES = optionsOf<string>({ unpaid: 'A receber', ...INVOICE_STATUSES });

export default function InvoiceList(): ReactNode {
  const list = useList(invoices.list, { sort: 'number:desc' });
  const { value, onChange } = list.filter<Month>('month');
  const totals = list.data?.totals;
  return (
    <ListPage
      list={list}
      emptyHint="As faturas são emitidas em Faturamento, a partir da prévia de cada cliente."
      screens={invoiceScreens}
      columns={Object.values(INVOICE_COLUMNS)}
      totals={
        totals && { Cliente: `${formatMoney(totals.open)} a receber`, Líquido: formatMoney(totals.net) }
      }
      actions={<AccountantButton />}
    >
      <ClientPicker {...list.filter('client_id')} />
      <Picker<string> label="Situação" options={STATUSES} {...list.filter<string>('status')} />
      <MonthField
        size="xs"
        w={132}
        aria-label="Mês"
        placeholder="Mês (MM/AAAA)"
        value={value}
        onChange={onChange}
      />
    </ListPage>
  );
}
