import { call } from '@renderer/stores/call';
import { today } from '@renderer/stores/clock';
import { download } from '@renderer/ui/files/download';
import { FORMAT_NAMES } from '@renderer/ui/files/export-button';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { monthAround } from '@renderer/ui/list/periods';
import { collecting } from '@shared/api/billing/collecting';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../parts';

const BASES = optionsOf<string>({ issue: 'Emitidas no período', payment: 'Pagas no período' });
const FORMATS = optionsOf<string>({ xlsx: FORMAT_NAMES.xlsx, csv: FORMAT_NAMES.csv });

function AccountantDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { from, to } = monthAround(today(), -1);
  const form = useForm({
    schema: collecting.accountant.query,
    initial: { start_date: from, end_date: to, by: 'issue', format: 'xlsx' },
    submit: async (query) => {
      const file = await call(collecting.accountant, { query });
      await download(() => file);
    },
    onSaved: onClose,
  });
  return (
    <FormModal
      form={{ ...form, hasUnsaved: () => false }}
      title="Exportar para a contabilidade"
      submitLabel="Exportar"
      onClose={onClose}
    >
      <FieldRow>
        <DateField label="Início" {...form.field('start_date')} />
        <DateField label="Fim" {...form.field('end_date')} />
      </FieldRow>
      <FieldRow>
        <Picker<string> label="Faturas" options={BASES} {...form.field('by')} />
        <Picker<string> label="Formato" options={FORMATS} {...form.field('format')} />
      </FieldRow>
    </FormModal>
  );
}

export function AccountantButton(): ReactNode {
  return (
    <DialogButton
      leftSection={<IconDownload size={15} />}
      dialog={(close) => <AccountantDialog onClose={close} />}
    >
      Exportar para a contabilidade
    </DialogButton>
  );
}
