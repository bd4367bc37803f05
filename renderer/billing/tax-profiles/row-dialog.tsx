import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { MoneyField } from '@renderer/ui/inputs/numbers';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { taxRowForm, type TaxProfile, type TaxRow } from '@shared/api/billing/tax-profiles';
import { TAX_BASES, TAX_EFFECTS } from '@shared/domain/billing/words';
import type { ReactNode } from 'react';
import { announceAndClose } from '../../work/policies/editing';
import { Hint, PercentField } from '../parts';
import { replaceRow } from './replace-row';

const NEW_ROW: TaxRow = {
  code: '',
  percent: null,
  effect: 'withheld',
  starts_on: null,
  minimum: 0,
  group: null,
  base: 'price',
};

interface RowDialogProps {
  profile: TaxProfile;
  row?: TaxRow;
  onClose: () => void;
}

export function RowDialog({ profile, row, onClose }: RowDialogProps): ReactNode {
  const form = useForm({
    schema: taxRowForm,
    initial: row ?? NEW_ROW,
    submit: (body, { write }) => replaceRow(write, profile.id, row, body),
    onSaved: announceAndClose('Perfil atualizado', onClose),
  });
  return (
    <FormModal
      form={form}
      title={row ? `Editar ${row.code}` : 'Novo imposto'}
      submitLabel="Salvar"
      width={600}
      onClose={onClose}
    >
      <FieldRow>
        <TextField label="Sigla" placeholder="IRRF" {...form.field('code')} />
        <PercentField label="Alíquota" {...form.field('percent')} />
        <DateField label="Emissões a partir de" placeholder="Sempre" {...form.field('starts_on')} />
      </FieldRow>
      <FieldRow>
        <Picker label="Efeito" options={optionsOf(TAX_EFFECTS)} {...form.field('effect')} />
        <Picker label="Base" options={optionsOf(TAX_BASES)} {...form.field('base')} />
      </FieldRow>
      <FieldRow>
        <MoneyField label="Dispensado até" description="Inclusive" {...form.field('minimum')} />
        <TextField
          label="Grupo"
          description="Os do mesmo grupo somam para a dispensa"
          {...form.field('group')}
        />
      </FieldRow>
      <Hint>
        Para mudar uma alíquota em certa data, inclua outra linha com a mesma sigla. Zero encerra o imposto.
      </Hint>
    </FormModal>
  );
}
