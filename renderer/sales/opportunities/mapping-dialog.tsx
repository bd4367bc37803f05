import { today } from '@renderer/stores/clock';
import { FileField, storeFile } from '@renderer/ui/files/part-file';
import { farAhead } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { TextField } from '@renderer/ui/inputs/text';
import { mappingForm, mappings, type Mapping } from '@shared/api/sales/mappings';
import type { ReactNode } from 'react';
import { ProviderPicker } from '../../catalog/providers/picker';

export function NewMapping({
  opportunityId,
  onClose,
}: {
  opportunityId: number;
  onClose: () => void;
}): ReactNode {
  const form = useForm({
    schema: mappingForm,
    initial: {
      provider_id: null as number | null,
      code: '',
      date: today(),
      expires_at: null as string | null,
      file: null as File | null,
    },
    doubts: [farAhead('date')],
    submit: async (valid, { save, write }): Promise<Mapping> => {
      const { file } = form.values;
      const attachment_url = file && (await storeFile(write, file, 'opportunity/mappings'))?.url;
      const body = { ...valid, attachment_url, opportunity_id: opportunityId };
      return save(mappings, body, { params: { opportunityId } });
    },
    onSaved: onClose,
  });
  return (
    <FormModal form={form} title="Novo Mapeamento" submitLabel="Adicionar" onClose={onClose}>
      <FieldRow widths={[3, 2]}>
        <ProviderPicker
          only="accept_mapping"
          placeholder="Entre os que aceitam"
          {...form.field('provider_id')}
        />
        <TextField label="Número" {...form.field('code')} />
      </FieldRow>
      <FieldRow>
        <DateField label="Data" {...form.field('date')} />
        <DateField label="Validade" {...form.field('expires_at')} />
      </FieldRow>
      <FileField label="Anexo" {...form.field('file')} />
    </FormModal>
  );
}
