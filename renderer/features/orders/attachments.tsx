import { FileInput } from '@mantine/core';
import { call } from '@renderer/stores/call';
import { formatMoment } from '@renderer/stores/clock';
import { download } from '@renderer/ui/files/download';
import { toUploads } from '@renderer/ui/files/uploads';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { IconButton } from '@renderer/ui/links';
import type { Column } from '@renderer/ui/list/data-table';
import { AddPart, RemovePart } from '@renderer/ui/record/parts';
import { SubList } from '@renderer/ui/record/sub-list';
import { useAction } from '@renderer/ui/use-action';
import { LIMITS } from '@shared/api/core/limits';
import { files, type StoredFile } from '@shared/api/files';
import { orderAttachmentForm, orderAttachments, type OrderAttachment } from '@shared/api/order-parts';
import { IconDownload } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';

const UPLOAD = { public: 1, dir: 'orders/attachments' };

function NewAttachment({ orderId, onClose }: { orderId: number; onClose: () => void }): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  const uploaded = useRef(new WeakMap<File, StoredFile | undefined>());
  const form = useForm({
    schema: orderAttachmentForm,
    initial: { description: '' },
    submit: async ({ description }, { save }) => {
      if (file && !uploaded.current.has(file))
        uploaded.current.set(file, (await call(files.create, { body: UPLOAD, files: await toUploads([file]) }))[0]);
      const stored = file && uploaded.current.get(file);
      const body = { description, url: stored?.url, file_id: stored?.id, service_order_id: orderId };
      return save(orderAttachments, body, { params: { orderId } });
    },
    onSaved: onClose,
  });
  return (
    <FormModal form={form} title="Novo Anexo" submitLabel="Adicionar" onClose={onClose}>
      <TextField label="Descrição" {...form.field('description')} />
      <FileInput label="Arquivo" placeholder="Opcional" value={file} onChange={setFile} />
    </FormModal>
  );
}

const urlOf = (attachment: OrderAttachment | undefined): string | null | undefined =>
  attachment?.file?.url ?? attachment?.url;

function Actions({ orderId, attachment }: { orderId: number; attachment: OrderAttachment }): ReactNode {
  const { id, description, file } = attachment;
  const save = useAction((shown: string) =>
    download(async () => {
      // The URL on screen may have expired.
      const input = { params: { orderId }, query: { perPage: LIMITS.perPage } };
      const fresh = (await call(orderAttachments.list, input)).data.find((row) => row.id === id);
      return { name: file?.name, url: urlOf(fresh) ?? shown };
    }),
  );
  const url = urlOf(attachment);
  return (
    <>
      {url && <IconButton label={`Baixar ${description}`} icon={IconDownload} onClick={() => save.run(url)} />}
      <RemovePart
        endpoint={orderAttachments.remove}
        params={{ orderId, id }}
        name={description}
        question="Deseja remover este anexo?"
      />
    </>
  );
}

export function OrderAttachments({ orderId }: { orderId: number }): ReactNode {
  const columns: Column<OrderAttachment>[] = [
    { header: 'Descrição', cell: (row) => row.description },
    { header: 'Arquivo', cell: (row) => row.file?.name },
    { header: 'Criado em', width: 148, kind: 'figures', cell: (row) => formatMoment(row.created_at) },
    { header: 'Ações', width: 82, kind: 'actions', cell: (row) => <Actions orderId={orderId} attachment={row} /> },
  ];
  return (
    <SubList
      title="Anexos"
      endpoint={orderAttachments.list}
      input={{ params: { orderId } }}
      columns={columns}
      empty="Nenhum anexo"
      actions={
        <AddPart
          endpoint={orderAttachments.create}
          label="Novo Anexo"
          dialog={(close) => <NewAttachment orderId={orderId} onClose={close} />}
        />
      }
    />
  );
}
