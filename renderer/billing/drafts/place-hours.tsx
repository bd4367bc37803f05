import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { Picker } from '@renderer/ui/inputs/picker';
import { lookupOption } from '@renderer/ui/inputs/use-options';
import { drafts, type Blocker, type Draft } from '@shared/api/billing/drafts';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { announceAndClose } from '../../work/policies/editing';
import { Hint } from '../parts';

const HOURLY = { value: 0, label: 'Como horas avulsas, pelo valor da hora' };

const choice = v.object({ contract_id: v.number('Escolha como cobrar') });

interface PlaceHoursProps {
  draft: Draft;
  blocker: Extract<Blocker, { code: 'outside_term' }>;
  onClose: () => void;
}

export function PlaceHoursDialog({ draft, blocker, onClose }: PlaceHoursProps): ReactNode {
  const { project, seconds, contracts, message } = blocker;
  const form = useForm({
    schema: choice,
    initial: { contract_id: contracts[0]?.id ?? null },
    submit: ({ contract_id }, { write }) =>
      write(drafts.placeHours, {
        params: { clientId: draft.client_id },
        body: {
          month: draft.month,
          project_id: project.id,
          contract_id: contract_id === HOURLY.value ? null : contract_id,
          confirmed: { seconds },
        },
      }),
    onSaved: announceAndClose('Prévia atualizada', onClose),
  });
  return (
    <FormModal form={form} title="Horas fora da vigência" submitLabel="Confirmar" onClose={onClose}>
      <span>{message}</span>
      <Picker
        label="Cobrar"
        options={[...contracts.map(lookupOption), HOURLY]}
        {...form.field('contract_id')}
      />
      {contracts.length === 0 && (
        <Hint>Nenhum contrato do cliente vale nesses dias. Se houve renovação, cadastre-a antes.</Hint>
      )}
    </FormModal>
  );
}
