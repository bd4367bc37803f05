import { today } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { MoneyField } from '@renderer/ui/inputs/numbers';
import { hourlyCostForm, hourlyCosts, type HourlyCost } from '@shared/api/billing/costs';
import { monthOf } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { UserPicker } from '../../people/users/picker';
import { announceAndClose } from '../../work/policies/editing';
import { Hint } from '../parts';

interface CostDialogProps {
  /** With an `id`, this cost is being corrected. With a `user`, nobody is asked for. */
  initial: Partial<HourlyCost>;
  onClose: () => void;
}

export function CostDialog({ initial, onClose }: CostDialogProps): ReactNode {
  const { id, user, hourly_cost = null, starts_on = `${monthOf(today())}-01` } = initial;
  const form = useForm({
    schema: hourlyCostForm,
    record: id ? initial : undefined,
    initial: { user_id: user?.id ?? null, hourly_cost, starts_on },
    submit: (body, { save, record }) => save(hourlyCosts, body, { record }),
    onSaved: announceAndClose('Custo da hora salvo', onClose),
  });
  return (
    <FormModal
      form={form}
      title={user ? `Custo da hora de ${user.name}` : 'Novo custo da hora'}
      submitLabel="Salvar"
      onClose={onClose}
    >
      {!user && <UserPicker label="Pessoa" {...form.field('user_id')} />}
      <FieldRow>
        <MoneyField label="Custo da hora" {...form.field('hourly_cost')} />
        <DateField label="A partir de" {...form.field('starts_on')} />
      </FieldRow>
      <Hint>
        Salário, encargos e benefícios do mês, divididos pelas horas trabalhadas. Para um aumento, crie um
        novo custo: corrigir um antigo muda as margens passadas.
      </Hint>
    </FormModal>
  );
}
