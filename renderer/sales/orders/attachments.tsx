import { call } from '@renderer/stores/call';
import { formatMoment } from '@renderer/stores/clock';
import { FileField, FileLink, storeFile } from '@renderer/ui/files/part-file';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import type { Column } from '@renderer/ui/list/data-table';
import { AddPart, RemovePart } from '@renderer/ui/record/parts';
import { SubList } from '@renderer/ui/record/sub-list';
import { LIMITS } from '@shared/api/core/limits';
import { orderAttachmentForm, orderAttachments, type OrderAttachment } from '@shared/api/sales/order-parts';
import { useState, type ReactNode } from 'react';

function NewAttachment({ orderId, onClose }: { orderId: number; onClose: () => void }): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  const form = useForm({
    schema: orderAttachmentForm,
    initial: { description: '' },
    submit: async ({ description }, { save, write }) => {
      const stored = file && (await storeFile(write, file, 'orders/attachments'));
      const body = { description, url: stored?.url, file_id: stored?.id, service_order_id: orderId };
      return save(orderAttachments, body, { params: { orderId } });
    },
    onSaved: onClose,
  });
  return (
    <FormModal form={form} title="Novo Anexo" submitLabel="Adicionar" onClose={onClose}>
      <TextField label="Descrição" {...form.field('description')} />
      <FileField label="Arquivo" placeholder="Opcional" value={file} onChange={setFile} />
    </FormModal>
  );
}

const urlOf = (attachment: OrderAttachment | undefined): string | null | undefined =>
  attachment?.file?.url ?? attachment?.url;

function AttachedFile({ orderId, attachment }: { orderId: number; attachment: OrderAttachment }): ReactNode {
  async function refresh(): Promise<string | null | undefined> {
    const input = { params: { orderId }, query: { perPage: LIMITS.perPage } };
    return urlOf((await call(orderAttachments.list, input)).data.find(({ id }) => id === attachment.id));
  }
  const url = urlOf(attachment);
  return url && <FileLink url={url} name={attachment.file?.name} refresh={refresh} />;
}

export function OrderAttachments({ orderId }: { orderId: number }): ReactNode {
  const columns: Column<OrderAttachment>[] = [
    { header: 'Descrição', cell: (row) => row.description },
    { header: 'Arquivo', cell: (row) => <AttachedFile orderId={orderId} attachment={row} /> },
    { header: 'Criado em', width: 148, kind: 'figures', cell: (row) => formatMoment(row.created_at) },
    {
      header: 'Ações',
      width: 64,
      kind: 'actions',
      cell: ({ id, description }) => (
        <RemovePart
          endpoint={orderAttachments.remove}
          params={{ orderId, id }}
          name={description}
          question="Deseja remover este anexo?"
        />
      ),
    },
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
