import { formatMoment } from '@renderer/stores/clock';
import { RecordLink } from '@renderer/ui/links';
import { Fact } from '@renderer/ui/record/record-page';
import type { Order } from '@shared/api/sales/orders';
import { formatAddress } from '@shared/domain/address';
import { formatDay } from '@shared/domain/calendar';
import { formatCnpj } from '@shared/domain/cnpj';
import type { ReactNode } from 'react';
import { clientScreens } from '../../catalog/clients/screens';
import { providerScreens } from '../../catalog/providers/screens';
import { saleScreens } from '../sales/screens';

const dayOrNothing = (date: string | null): string | null => date && formatDay(date.slice(0, 10));

export function OrderFacts({ order }: { order: Order }): ReactNode {
  const { provider, sale, deliveryAddress } = order;
  return (
    <>
      <Fact label="Vendedor">{order.user?.name}</Fact>
      <Fact label="Fornecedor">
        <RecordLink screen={providerScreens.show} record={provider} />
      </Fact>
      <Fact label="CNPJ do fornecedor">{provider.cnpj && formatCnpj(provider.cnpj)}</Fact>
      <Fact label="Notas do fornecedor">{provider.notes}</Fact>
      {sale && (
        <>
          <Fact label="Cliente">
            <RecordLink screen={clientScreens.show} record={sale.client} />
          </Fact>
          <Fact label="CNPJ do cliente">{sale.client.cnpj && formatCnpj(sale.client.cnpj)}</Fact>
          <Fact label="ID no CRM">{sale.client.sales_force_id}</Fact>
          <Fact label="Entrega">{deliveryAddress && formatAddress(deliveryAddress)}</Fact>
          <Fact label="Venda">
            <RecordLink screen={saleScreens.show} record={{ id: sale.id, name: sale.title }} />
          </Fact>
        </>
      )}
      <Fact label="Código">{order.code}</Fact>
      <Fact label="Fechamento">{dayOrNothing(order.closing_date)}</Fact>
      <Fact label="Pagamento">{order.paymentMethod?.name}</Fact>
      <Fact label="Faturamento">{order.billingCompany?.name}</Fact>
      <Fact label="Nota fiscal">{order.invoice}</Fact>
      <Fact label="Vencimento">{dayOrNothing(order.due_date)}</Fact>
      <Fact label="Criado em">{formatMoment(order.created_at)}</Fact>
    </>
  );
}
