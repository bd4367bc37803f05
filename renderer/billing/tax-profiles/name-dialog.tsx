import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { taxProfileForm, taxProfiles, type TaxProfile } from '@shared/api/billing/tax-profiles';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { taxProfileScreens } from '../screens';

export function NameDialog({ profile, onClose }: { profile?: TaxProfile; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const form = useForm({
    schema: taxProfileForm,
    record: profile,
    initial: { name: profile?.name ?? '', taxes: [] },
    submit: (body, { save, record }) => save(taxProfiles, record ? { name: body.name } : body, { record }),
    onSaved: ({ id }) => (profile ? onClose() : void navigate(taxProfileScreens.show.to({ id }))),
  });
  return (
    <FormModal
      form={form}
      title={profile ? 'Renomear perfil' : 'Novo perfil de impostos'}
      submitLabel="Salvar"
      onClose={onClose}
    >
      <TextField label="Nome" {...form.field('name')} />
    </FormModal>
  );
}
