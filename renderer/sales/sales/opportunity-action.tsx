import { Button } from '@mantine/core';
import type { RecordSlotProps } from '@renderer/routing/slots';
import { useQuery } from '@renderer/stores/queries';
import { isHandedOver, opportunities } from '@shared/api/sales/opportunities';
import { IconShoppingBag } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { SellModal } from './sell-modal';

export default function SellOpportunity({ id }: RecordSlotProps): ReactNode {
  const opportunity = useQuery(opportunities.show, { params: { id } }).data;
  const [open, setOpen] = useState(false);
  const isReady = opportunity?.status.won === 1 && !opportunity.sale_id && !isHandedOver(opportunity);
  return (
    <>
      {isReady && (
        <Button leftSection={<IconShoppingBag size={15} />} onClick={() => setOpen(true)}>
          Gerar venda
        </Button>
      )}
      {open && opportunity && <SellModal opportunity={opportunity} onClose={() => setOpen(false)} />}
    </>
  );
}
