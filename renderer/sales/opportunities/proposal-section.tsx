import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { Badge } from '@renderer/ui/badges';
import { FileLink } from '@renderer/ui/files/part-file';
import { IconButton } from '@renderer/ui/links';
import type { Column } from '@renderer/ui/list/data-table';
import { AddPart, RemovePart } from '@renderer/ui/record/parts';
import { SubList } from '@renderer/ui/record/sub-list';
import { LIMITS } from '@shared/api/core/limits';
import { proposals, type Proposal } from '@shared/api/sales/proposals';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { IconPencil } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { ProposalDialog } from './proposal-dialog';

export function Proposals({ opportunityId }: { opportunityId: number }): ReactNode {
  const [edited, setEdited] = useState<Proposal | null>(null);
  const mayEdit = useCan(proposals.update);
  const params = { opportunityId };
  async function freshUrl(id: number): Promise<string | null | undefined> {
    const { data } = await call(proposals.list, { params, query: { perPage: LIMITS.perPage } });
    return data.find((row) => row.id === id)?.file_url;
  }
  const columns: Column<Proposal>[] = [
    {
      header: 'Descrição',
      cell: ({ name }) => name,
      detail: ({ id, file, file_url }) =>
        file_url && <FileLink url={file_url} name={file?.name} refresh={() => freshUrl(id)} />,
    },
    {
      header: 'Destaque',
      width: 124,
      cell: ({ preferential, superseded }) =>
        superseded ? (
          <Badge>Não conta</Badge>
        ) : (
          preferential === 1 && <Badge color="green">Preferencial</Badge>
        ),
    },
    { header: 'Data', width: 104, kind: 'figures', cell: ({ date }) => formatDay(date.slice(0, 10)) },
    { header: 'Preço', width: 148, kind: 'number', cell: (row) => formatMoney(row.amount, row.currency) },
    {
      header: 'Ações',
      kind: 'actions',
      width: 88,
      cell: (row) => (
        <>
          {mayEdit && (
            <IconButton label={`Editar ${row.name}`} icon={IconPencil} onClick={() => setEdited(row)} />
          )}
          <RemovePart
            endpoint={proposals.remove}
            params={{ ...params, id: row.id }}
            name={row.name}
            question="Deseja remover esta proposta?"
          />
        </>
      ),
    },
  ];
  return (
    <>
      <SubList
        title="Propostas"
        endpoint={proposals.list}
        input={{ params }}
        columns={columns}
        empty="Nenhuma proposta"
        actions={
          <AddPart
            endpoint={proposals.create}
            label="Nova Proposta"
            dialog={(close) => <ProposalDialog {...params} onClose={close} />}
          />
        }
      />
      {edited && <ProposalDialog {...params} proposal={edited} onClose={() => setEdited(null)} />}
    </>
  );
}
