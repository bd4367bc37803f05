import { Notice } from '@renderer/ui/states';
import { IconFileInvoice } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface InvoicedNoticeProps {
  /** An activity or an expense. */
  record: { invoice_number?: number | null };
  canChange: string;
}

/** Tells whoever logged it why it is frozen. It shows no price. */
export function InvoicedNotice({ record: { invoice_number }, canChange }: InvoicedNoticeProps): ReactNode {
  if (!invoice_number) return null;
  return (
    <Notice icon={IconFileInvoice}>
      Já está na fatura nº {invoice_number}. Enquanto ela valer, só é possível mudar {canChange}.
    </Notice>
  );
}
