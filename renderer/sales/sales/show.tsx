import { useCan } from '@renderer/stores/access';
import { useAdapter } from '@renderer/stores/app-state';
import { formatMoment } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { StatusBadge } from '@renderer/ui/badges';
import { RecordLink } from '@renderer/ui/links';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionText } from '@renderer/ui/record/section';
import { StatusDropdown } from '@renderer/ui/record/status-dropdown';
import { useRecord } from '@renderer/ui/record/use-record';
import { LIMITS } from '@shared/api/core/limits';
import { saleItems, sales } from '@shared/api/sales/sales';
import { asSeen } from '@shared/client/writing/types';
import { formatAddress } from '@shared/domain/address';
import { formatCnpj } from '@shared/domain/cnpj';
import type { ReactNode } from 'react';
import { clientScreens } from '../../catalog/clients/screens';
import { opportunityScreens } from '../opportunities/screens';
import { userScreens } from '../../people/users/screens';
import { CrmDifference, ItemDifference } from './differences';
import { SaleItems } from './items';
import { SaleOrders } from './orders';
import { saleScreens } from './screens';

export default function SaleShow(): ReactNode {
  const record = useRecord(sales, saleScreens, {
    removeQuestion: 'Deseja remover esta venda?',
    removedMessage: 'Venda Removida',
  });
  const items = useQuery(saleItems.list, {
    params: { saleId: record.id },
    query: { perPage: LIMITS.perPage },
  });
  const mayChange = useCan(sales.update);
  const mayMove = useAdapter().takesPartialUpdates && mayChange;
  const sale = record.data;
  if (!sale) return <PendingRecord record={record} />;
  const { client } = sale;
  return (
    <RecordPage
      record={record}
      title={sale.title}
      subtitle={<StatusBadge status={sale.status} />}
      actions={
        mayMove && (
          <StatusDropdown
            statuses={sales.statuses}
            value={sale.status_id}
            save={(status_id, { save }) => save(sales, { status_id }, { record: asSeen(sale) })}
            savedMessage="Venda Atualizada"
          />
        )
      }
      facts={
        <>
          <Fact label="Cliente">
            <RecordLink screen={clientScreens.show} record={client} />
          </Fact>
          <Fact label="CNPJ">{client.cnpj && formatCnpj(client.cnpj)}</Fact>
          <Fact label="Endereço">{client.address && formatAddress(client.address)}</Fact>
          <Fact label="Vendedor">
            <RecordLink screen={userScreens.show} record={sale.author} />
          </Fact>
          {sale.opportunity_id && (
            <Fact label="Origem">
              <RecordLink
                screen={opportunityScreens.show}
                record={{ id: sale.opportunity_id, name: 'Ver oportunidade' }}
              />
            </Fact>
          )}
          <Fact label="ID CRM">{sale.sales_force_id}</Fact>
          <Fact label="Data">{formatMoment(sale.datetime)}</Fact>
          <Fact label="Última Alteração">{formatMoment(sale.updated_at)}</Fact>
        </>
      }
    >
      <CrmDifference sale={sale} />
      {items.data?.data.map(
        ({ id, name, difference, service_order_id: orderId, service_order_item_id: copyId }) =>
          difference &&
          orderId &&
          copyId && (
            <ItemDifference
              key={id}
              title={`"${name}" difere do pedido #${orderId}`}
              difference={difference}
              sold={{ saleId: sale.id, id }}
              ordered={{ orderId, id: copyId }}
            />
          ),
      )}
      <SaleItems saleId={sale.id} query={items} />
      <SaleOrders sale={sale} items={items.data?.data ?? []} />
      <Section title="Observações">
        <SectionText>{sale.description}</SectionText>
      </Section>
    </RecordPage>
  );
}
