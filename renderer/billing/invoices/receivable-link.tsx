import { Button } from '@mantine/core';
import type { RecordSlotProps } from '@renderer/routing/slots';
import { useQuery } from '@renderer/stores/queries';
import { invoices } from '@shared/api/billing/invoices';
import { IconFileInvoice } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { invoiceScreens } from '../screens';
import { invoiceName } from '../words';

export default function ReceivableLink({ id }: RecordSlotProps): ReactNode {
  const invoice = useQuery(invoices.list, { query: { transaction_id: id } }).data?.data[0];
  return (
    invoice && (
      <Button
        component={Link}
        to={invoiceScreens.show.to({ id: invoice.id })}
        variant="default"
        leftSection={<IconFileInvoice size={15} />}
      >
        {invoiceName(invoice)}
      </Button>
    )
  );
}
