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
import { IconFileTypePdf, IconMail, IconPencil } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useToday } from '@renderer/stores/clock';
import { download } from '@renderer/ui/files/download';
import { notify } from '@renderer/ui/notify';
import { useAction } from '@renderer/ui/use-action';
import { proposalMail } from '@shared/api/sales/proposal-mail';
import { ProposalDialog } from './proposal-dialog';
import { SentEmails } from '../mail/emails';
import { ProposalEmail } from './proposal-email';

function validityWords({ valid_until }: Proposal, today: string): string | null {
  return valid_until ? `${valid_until < today ? 'Venceu em' : 'Vale até'} ${formatDay(valid_until)}` : null;
}

export function Proposals({ opportunityId }: { opportunityId: number }): ReactNode {
  const [edited, setEdited] = useState<Proposal | null>(null);
  const mayEdit = useCan(proposals.update);
  const [mailed, setMailed] = useState<Proposal | null>(null);
  const [queued, setQueued] = useState<number[]>([]);
  const [mayPrint, maySend] = [useCan(proposalMail.pdf), useCan(proposalMail.send)];
  const today = useToday();
  const params = { opportunityId };
  const print = useAction((id: number) =>
    download(() => call(proposalMail.pdf, { params: { ...params, id } })),
  );
  function onSent(ids: number[]): void {
    setMailed(null);
    setQueued(ids);
    notify('info', 'E-mail na fila de envio');
  }
  async function freshUrl(id: number): Promise<string | null | undefined> {
    const { data } = await call(proposals.list, { params, query: { perPage: LIMITS.perPage } });
    return data.find((row) => row.id === id)?.file_url;
  }
  const columns: Column<Proposal>[] = [
    {
      header: 'Descrição',
      kind: 'wrap',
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
    {
      header: 'Preço',
      width: 148,
      kind: 'number',
      cell: (row) => formatMoney(row.amount, row.currency),
      detail: (row) => validityWords(row, today),
    },
    {
      header: 'Ações',
      kind: 'actions',
      width: mayPrint ? 140 : 88,
      cell: (row) => (
        <>
          {mayPrint && (
            <IconButton
              label={`PDF de ${row.name}`}
              icon={IconFileTypePdf}
              onClick={() => print.run(row.id)}
            />
          )}
          {maySend && (
            <IconButton label={`Enviar ${row.name}`} icon={IconMail} onClick={() => setMailed(row)} />
          )}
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
      <SentEmails endpoint={proposalMail.emails} id={opportunityId} queued={queued} />
      {mailed && <ProposalEmail proposal={mailed} onSent={onSent} onClose={() => setMailed(null)} />}
      {edited && <ProposalDialog {...params} proposal={edited} onClose={() => setEdited(null)} />}
    </>
  );
}
