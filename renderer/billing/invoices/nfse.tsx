import { Group } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { useQuery } from '@renderer/stores/queries';
import { confirmRemoval } from '@renderer/ui/confirm';
import { download } from '@renderer/ui/files/download';
import { ChooseFile } from '@renderer/ui/files/file-drop';
import { toUploads } from '@renderer/ui/files/uploads';
import { IconButton } from '@renderer/ui/links';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { useAction } from '@renderer/ui/use-action';
import { useWrite } from '@renderer/ui/writing/use-write';
import type { Invoice } from '@shared/api/billing/invoices';
import { nfse, type NfseDifference, type NfseSheet } from '@shared/api/billing/nfse';
import { IconDownload, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DialogButton, Hint } from '../parts';
import { FieldsDialog, NumberDialog } from './nfse-dialogs';

const DIFFERENCES: Column<NfseDifference>[] = [
  { header: 'Diferença', cell: ({ label }) => label },
  { header: 'Na fatura', kind: 'wrap', cell: ({ invoice }) => invoice },
  { header: 'Na nota', kind: 'wrap', cell: ({ note }) => note },
];

function verdict({ xml_url, differences }: NonNullable<NfseSheet['note']>): string {
  if (!xml_url) return 'Anexe o XML para conferi-la com a fatura.';
  return differences.length > 0 ? 'O XML não confere com a fatura.' : 'O XML confere com a fatura.';
}

export function Nfse({ invoice: { id, status } }: { invoice: Invoice }): ReactNode {
  const params = { id };
  const query = useQuery(nfse.show, { params });
  const isLive = status !== 'cancelled';
  const mayChange = useCan(nfse.save);
  const upload = useWrite(async ({ write }, files: File[]) =>
    write(nfse.upload, { params, files: await toUploads(files) }),
  );
  const removal = useWrite(async ({ write }) => {
    if (await confirmRemoval('Tirar a nota desta fatura?')) await write(nfse.remove, { params });
  });
  // The link is signed for a short time, so it is asked for again.
  const saveXml = useAction(() =>
    download(async () => ({ url: (await call(nfse.show, { params })).note?.xml_url ?? '' })),
  );
  const sheet = query.data;
  const note = sheet?.note;
  if (!isLive && !note) return null;

  const actions = sheet && isLive && (
    <>
      <DialogButton dialog={(close) => <FieldsDialog fields={sheet.fields} onClose={close} />}>
        Copiar dados
      </DialogButton>
      {mayChange && !note?.xml_url && (
        <DialogButton dialog={(close) => <NumberDialog id={id} sheet={sheet} onClose={close} />}>
          Informar número
        </DialogButton>
      )}
      {mayChange && (
        <ChooseFile variant="default" loading={upload.running} onFiles={upload.run}>
          Anexar XML
        </ChooseFile>
      )}
    </>
  );
  return (
    <Section title="NFS-e" actions={actions}>
      {sheet ? (
        <Group gap={2} py={10} px={14} wrap="nowrap">
          <div style={{ flex: 1 }}>
            {note ? `Nota nº ${note.number}` : 'Nenhuma nota informada'}
            <Hint>
              {!note && 'Emita-a no emissor do governo, e guarde aqui o número ou o XML.'}
              {note &&
                (isLive ? verdict(note) : 'A fatura foi cancelada. Cancele também a nota, no emissor.')}
            </Hint>
          </div>
          {note?.xml_url && <IconButton label="Baixar o XML" icon={IconDownload} onClick={saveXml.run} />}
          {note && mayChange && <IconButton label="Remover a nota" icon={IconTrash} onClick={removal.run} />}
        </Group>
      ) : (
        <Pending query={query} lines={2} />
      )}
      {note && note.differences.length > 0 && (
        <DataTable label="Diferenças" columns={DIFFERENCES} rows={note.differences} tone={() => 'warning'} />
      )}
    </Section>
  );
}
