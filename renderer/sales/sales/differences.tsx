// The notices of a sale or an order that is out of step, each with the ways to settle it.
import { Alert, Button, Group } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { confirm } from '@renderer/ui/confirm';
import { notify } from '@renderer/ui/notify';
import { useWrite } from '@renderer/ui/writing/use-write';
import { orderItems } from '@shared/api/sales/order-parts';
import { saleItems, sales, TOTALS_DIFFER, type Sale } from '@shared/api/sales/sales';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export function Warning({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Alert
      color="yellow"
      icon={<IconAlertTriangle size={16} />}
      title={title}
      styles={{ root: { flex: 'none' }, title: { color: 'var(--mantine-color-text)' } }}
    >
      <div style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{text}</div>
      {children && (
        <Group gap="xs" mt="xs">
          {children}
        </Group>
      )}
    </Alert>
  );
}

const REPLACE_ITEMS = {
  title: 'Usar os itens do Salesforce?',
  detail:
    'A venda fica com os itens e valores de lá, e passa a segui-los. Os itens que só existem aqui são removidos, com os seus custos; se estiverem em um pedido, ficam com valor zero.',
  confirm: 'Usar os itens',
};

export function CrmDifference({ sale: { id, crm_difference: difference } }: { sale: Sale }): ReactNode {
  const maySettle = useCan(sales.settle);
  const settle = useWrite(async ({ write }, keep: 'sale' | 'crm') => {
    if (!difference || (keep === 'crm' && !(await confirm(REPLACE_ITEMS)))) return;
    await write(sales.settle, { params: { id }, body: { keep, difference } });
    notify('success', 'Venda Atualizada');
  });
  if (!difference) return null;
  return (
    <Warning title="Esta venda difere do Salesforce" text={difference}>
      {maySettle && (
        <>
          {difference.startsWith(TOTALS_DIFFER) && (
            <Button variant="default" disabled={settle.running} onClick={() => settle.run('crm')}>
              Usar os itens do Salesforce
            </Button>
          )}
          <Button variant="default" disabled={settle.running} onClick={() => settle.run('sale')}>
            Manter a venda como está
          </Button>
        </>
      )}
    </Warning>
  );
}

interface ItemDifferenceProps {
  title: string;
  difference: string;
  sold: { saleId: number; id: number };
  ordered: { orderId: number; id: number };
}

export function ItemDifference({ title, difference, sold, ordered }: ItemDifferenceProps): ReactNode {
  const [mayChangeOrder, mayChangeSale] = [useCan(orderItems.matchSale), useCan(saleItems.matchOrder)];
  const match = useWrite(async ({ write }, changing: 'sale' | 'order') => {
    const body = { difference };
    const { message } = await (changing === 'sale'
      ? write(saleItems.matchOrder, { params: sold, body })
      : write(orderItems.matchSale, { params: ordered, body }));
    notify('success', message);
  });
  return (
    <Warning title={title} text={difference}>
      {mayChangeOrder && (
        <Button variant="default" disabled={match.running} onClick={() => match.run('order')}>
          Atualizar o pedido
        </Button>
      )}
      {mayChangeSale && (
        <Button variant="default" disabled={match.running} onClick={() => match.run('sale')}>
          Atualizar a venda
        </Button>
      )}
    </Warning>
  );
}
