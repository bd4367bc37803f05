import { Button } from '@mantine/core';
import { useCan, usePasses } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Page } from '@renderer/ui/page';
import { Empty, Pending } from '@renderer/ui/states';
import { contractPrices, type Readjustment } from '@shared/api/billing/prices';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { IconTrendingUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { contractScreens } from '../../work/contracts/screens';
import { useDialog } from '../parts';
import { ReadjustDialog } from './readjust-dialog';

const COLUMNS: Column<Readjustment>[] = [
  { header: 'Cliente', cell: ({ client }) => client.name, detail: ({ contract }) => contract.name },
  { header: 'Reajuste em', kind: 'figures', width: 112, cell: ({ due_on }) => formatDay(due_on) },
  { header: 'Valor do ciclo', kind: 'number', width: 132, cell: ({ fee }) => formatMoney(fee) },
  { header: 'Hora excedente', kind: 'number', width: 124, cell: (row) => formatMoney(row.overage_rate) },
];

export default function Readjustments(): ReactNode {
  const query = useQuery(contractPrices.readjustments, {});
  const mayReadjust = useCan(contractPrices.readjust);
  const opensContracts = usePasses(contractScreens.show);
  const [dialog, open] = useDialog();
  const rows = query.data?.data;
  const readjust: Column<Readjustment> = {
    header: 'Ações',
    kind: 'actions',
    width: 132,
    cell: ({ contract, due_on }) => (
      <Button
        variant="default"
        onClick={() =>
          open((close) => <ReadjustDialog contractId={contract.id} startsOn={due_on} onClose={close} />)
        }
      >
        Reajustar
      </Button>
    ),
  };
  return (
    <Page>
      {!rows && <Pending query={query} />}
      {rows?.length === 0 && (
        <Empty
          icon={IconTrendingUp}
          title="Nenhum reajuste à vista"
          hint="Um contrato aparece aqui no mês anterior àquele em que os seus preços completam um ano."
        />
      )}
      {rows && rows.length > 0 && (
        <DataTable
          label="Reajustes anuais"
          columns={mayReadjust ? [...COLUMNS, readjust] : COLUMNS}
          rows={rows}
          linkTo={({ contract }) =>
            opensContracts ? contractScreens.show.to({ id: contract.id }) : undefined
          }
        />
      )}
      {dialog}
    </Page>
  );
}
