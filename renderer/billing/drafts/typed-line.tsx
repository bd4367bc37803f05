import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { MoneyField } from '@renderer/ui/inputs/numbers';
import { TextField } from '@renderer/ui/inputs/text';
import { drafts, typedLineForm } from '@shared/api/billing/drafts';
import { formatMonth, type Month } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { ClientPicker } from '../../catalog/clients/picker';
import { announceAndClose } from '../../work/policies/editing';
import { ProjectPicker } from '../../work/projects/picker';

const API = { create: drafts.addLine, update: drafts.updateLine };

const schema = v.object({ ...typedLineForm.entries, amount: v.number('Informe o valor') });

interface TypedLineProps {
  month: Month;
  /** Asked for, when left out. */
  clientId?: number;
  line?: { id: number; description: string; amount: number; project_id: number | null };
  onClose: () => void;
}

export function TypedLineDialog({ month, clientId, line, onClose }: TypedLineProps): ReactNode {
  const form = useForm({
    schema,
    record: line,
    initial: {
      month,
      client_id: clientId ?? null,
      description: line?.description ?? '',
      amount: line?.amount ?? null,
      project_id: line?.project_id ?? null,
    },
    submit: (body, { save, record }) => save(API, body, { record }),
    onSaved: announceAndClose('Prévia atualizada', onClose),
  });
  return (
    <FormModal
      form={form}
      title={`${line ? 'Editar linha' : 'Nova linha'} em ${formatMonth(month)}`}
      submitLabel="Salvar"
      onClose={onClose}
    >
      {!clientId && <ClientPicker {...form.field('client_id')} />}
      <TextField
        label="Descrição"
        placeholder="Um marco entregue, um desconto"
        {...form.field('description')}
      />
      <MoneyField
        label="Valor"
        description="Para um desconto, use o sinal de menos: -150,00"
        {...form.field('amount')}
      />
      <ProjectPicker
        clearable
        clientId={form.values.client_id}
        placeholder="Opcional"
        description="A linha conta na margem deste projeto."
        {...form.field('project_id')}
      />
    </FormModal>
  );
}
