import { FileButton } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { useToday } from '@renderer/stores/clock';
import { confirm } from '@renderer/ui/confirm';
import { FileLink } from '@renderer/ui/files/part-file';
import { toUploads } from '@renderer/ui/files/uploads';
import { IconButton } from '@renderer/ui/links';
import type { Column } from '@renderer/ui/list/data-table';
import { AddPart, RemovePart } from '@renderer/ui/record/parts';
import { SubList } from '@renderer/ui/record/sub-list';
import { useWrite } from '@renderer/ui/writing/use-write';
import { LIMITS } from '@shared/api/core/limits';
import { mappings, type Mapping } from '@shared/api/sales/mappings';
import { formatDay } from '@shared/domain/calendar';
import { IconPaperclip } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { NewMapping } from './mapping-dialog';

const REPLACE = {
  title: 'Substituir o anexo?',
  detail: 'O arquivo atual será removido.',
  confirm: 'Substituir',
};

function Attach({ opportunityId, mapping }: { opportunityId: number; mapping: Mapping }): ReactNode {
  const resetPicker = useRef<() => void>(null);
  const attach = useWrite(async ({ write }, file: File | null) => {
    resetPicker.current?.();
    if (!file || (mapping.attachment_url && !(await confirm(REPLACE)))) return;
    await write(mappings.attach, {
      params: { opportunityId, id: mapping.id },
      files: await toUploads([file]),
    });
  });
  return (
    useCan(mappings.attach) && (
      <FileButton resetRef={resetPicker} onChange={attach.run}>
        {({ onClick }) => (
          <IconButton
            label={`Anexar a ${mapping.code}`}
            icon={IconPaperclip}
            loading={attach.running}
            onClick={onClick}
          />
        )}
      </FileButton>
    )
  );
}

export function Mappings({ opportunityId }: { opportunityId: number }): ReactNode {
  const today = useToday();
  const params = { opportunityId };
  const isExpired = ({ expires_at }: Mapping): boolean => !!expires_at && expires_at < today;
  async function freshUrl(id: number): Promise<string | null | undefined> {
    const { data } = await call(mappings.list, { params, query: { perPage: LIMITS.perPage } });
    return data.find((row) => row.id === id)?.attachment_url;
  }
  const columns: Column<Mapping>[] = [
    {
      header: 'Fornecedor',
      cell: ({ provider }) => provider.name,
      detail: ({ user }) => user && `Mapeado por ${user.name}`,
    },
    {
      header: 'Número',
      width: '22%',
      cell: ({ code }) => code,
      detail: ({ id, file, attachment_url: url }) =>
        url && <FileLink url={url} name={file?.name} refresh={() => freshUrl(id)} />,
    },
    { header: 'Data', width: 104, kind: 'figures', cell: ({ date }) => formatDay(date.slice(0, 10)) },
    {
      header: 'Validade',
      width: 104,
      kind: 'figures',
      cell: ({ expires_at }) => expires_at && formatDay(expires_at.slice(0, 10)),
      detail: (row) => isExpired(row) && 'Vencido',
    },
    {
      header: 'Ações',
      kind: 'actions',
      width: 88,
      cell: (row) => (
        <>
          <Attach {...params} mapping={row} />
          <RemovePart
            endpoint={mappings.remove}
            params={{ ...params, id: row.id }}
            name={row.code}
            question="Deseja remover este mapeamento?"
          />
        </>
      ),
    },
  ];
  return (
    <SubList
      title="Mapeamento"
      endpoint={mappings.list}
      input={{ params }}
      columns={columns}
      tone={(row) => (isExpired(row) ? 'warning' : undefined)}
      empty="Nenhum mapeamento"
      actions={
        <AddPart
          endpoint={mappings.create}
          label="Novo Mapeamento"
          dialog={(close) => <NewMapping {...params} onClose={close} />}
        />
      }
    />
  );
}
