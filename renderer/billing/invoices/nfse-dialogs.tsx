import { Dialog } from '@renderer/ui/dialog';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { IconButton } from '@renderer/ui/links';
import { SectionBox } from '@renderer/ui/record/section';
import { nfse, nfseForm, type NfseField, type NfseSheet } from '@shared/api/billing/nfse';
import { IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { announceAndClose } from '../../work/policies/editing';
import classes from '../billing.module.css';
import { Hint } from '../parts';
import { useCopy } from './copy';

export function FieldsDialog({ fields, onClose }: { fields: NfseField[]; onClose: () => void }): ReactNode {
  const copy = useCopy();
  return (
    <Dialog title="Dados para a NFS-e" width={680} onClose={onClose}>
      <SectionBox>
        <dl className={classes.copyable}>
          {fields.map(({ name, label, value, hint }) => (
            <div key={name}>
              <dt>{label}</dt>
              <dd>{value ?? <Hint>{hint}</Hint>}</dd>
              <dd>
                {value && (
                  <IconButton label={`Copiar ${label}`} icon={IconCopy} onClick={() => copy(value)} />
                )}
              </dd>
            </div>
          ))}
        </dl>
      </SectionBox>
    </Dialog>
  );
}

interface NumberDialogProps {
  id: number;
  sheet: NfseSheet;
  onClose: () => void;
}

export function NumberDialog({ id, sheet: { note, fields }, onClose }: NumberDialogProps): ReactNode {
  const form = useForm({
    schema: nfseForm,
    initial: {
      number: note?.number ?? '',
      service_code: fields.find(({ name }) => name === 'service_code')?.value ?? '',
    },
    submit: (body, { write }) => write(nfse.save, { params: { id }, body }),
    onSaved: announceAndClose('Nota registrada', onClose),
  });
  return (
    <FormModal form={form} title="Número da NFS-e" submitLabel="Salvar" onClose={onClose}>
      <FieldRow>
        <TextField label="Número da nota" {...form.field('number')} />
        <TextField label="Código do serviço" placeholder="Opcional" {...form.field('service_code')} />
      </FieldRow>
      <Hint>O código é sugerido de novo nas próximas faturas do cliente.</Hint>
    </FormModal>
  );
}
