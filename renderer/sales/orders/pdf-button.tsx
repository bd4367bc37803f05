import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { orderMail } from '@shared/api/sales/order-mail';
import type { ReactNode } from 'react';
import { PdfButton } from '../mail/pdf-button';

export function OrderPdfButton({ id, children }: { id: number; children: string }): ReactNode {
  return (
    useCan(orderMail.pdf) && (
      <PdfButton make={() => call(orderMail.pdf, { params: { id } })}>{children}</PdfButton>
    )
  );
}
