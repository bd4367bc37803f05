import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { download } from '@renderer/ui/files/download';
import { useAction } from '@renderer/ui/use-action';
import { orderMail } from '@shared/api/sales/order-mail';
import { IconFileTypePdf } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export function OrderPdfButton({ id, children }: { id: number; children: string }): ReactNode {
  const { run, running } = useAction(() => download(() => call(orderMail.pdf, { params: { id } })));
  return (
    useCan(orderMail.pdf) && (
      <Button
        variant="default"
        leftSection={<IconFileTypePdf size={15} />}
        loading={running}
        onClick={() => run()}
      >
        {children}
      </Button>
    )
  );
}
