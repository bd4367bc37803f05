import type { RecordSlotProps } from '@renderer/routing/slots';
import { useQuery } from '@renderer/stores/queries';
import { SubList } from '@renderer/ui/record/sub-list';
import { invoices } from '@shared/api/billing/invoices';
import { clients } from '@shared/api/catalog/clients';
import type { ReactNode } from 'react';
import { invoiceScreens } from '../screens';
import { TermsButton } from '../terms/dialog';
import { INVOICE_COLUMNS } from './columns';

const { number, month, due, status, net } = INVOICE_COLUMNS;

export default function ClientInvoices({ id }: RecordSlotProps): ReactNode {
  const client = useQuery(clients.show, { params: { id } }).data;
  return (
    <SubList
      title="Faturas"
      endpoint={invoices.list}
      input={{ query: { client_id: id, sort: 'number:desc' } }}
      columns={[number, month, due, status, net]}
      show={invoiceScreens.show}
      empty="Nenhuma fatura"
      actions={client && <TermsButton client={client} />}
    />
  );
}
