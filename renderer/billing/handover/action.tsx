import { Button } from '@mantine/core';
import type { RecordSlotProps } from '@renderer/routing/slots';
import { useQuery } from '@renderer/stores/queries';
import { Dialog } from '@renderer/ui/dialog';
import { Pending } from '@renderer/ui/states';
import { opportunities } from '@shared/api/sales/opportunities';
import { agreedWork } from '@shared/domain/proposal-lines';
import { IconContract } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useAgreedLines } from '../../sales/opportunities/use-agreed-lines';
import { HandoverDialog, TITLE } from './dialog';

export default function HandOver({ id }: RecordSlotProps): ReactNode {
  const opportunity = useQuery(opportunities.show, { params: { id } }).data;
  const lines = useAgreedLines(id);
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (!opportunity) return null;
  return (
    <>
      {opportunity.status.won === 1 && !opportunity.contract_id && !opportunity.project_id && (
        <Button
          variant={opportunity.sale_id ? 'default' : 'filled'}
          leftSection={<IconContract size={15} />}
          onClick={() => setOpen(true)}
        >
          {TITLE}
        </Button>
      )}
      {open && lines.data && (
        <HandoverDialog opportunity={opportunity} agreed={agreedWork(lines.data)} onClose={close} />
      )}
      {open && !lines.data && (
        <Dialog title={TITLE} onClose={close}>
          <Pending query={lines} />
        </Dialog>
      )}
    </>
  );
}
