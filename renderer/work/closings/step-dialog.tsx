import { Text } from '@mantine/core';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { closingReasonForm, monthClosings, type MonthClosing } from '@shared/api/work/month-closings';
import { formatMonth } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { CloseDialog } from './close-dialog';

/** What a manager is about to do to one user's month. */
export interface Step {
  kind: 'close' | keyof typeof WORDS;
  closing: MonthClosing;
}

const WORDS = {
  sendBack: {
    verb: 'Devolver',
    done: 'Mês devolvido',
    effect: 'A pessoa vê o motivo, corrige as horas e envia de novo.',
  },
  reopen: {
    verb: 'Reabrir',
    done: 'Mês reaberto',
    effect:
      'As horas voltam a aceitar alterações, e BH e HE são recalculados com a jornada e os feriados cadastrados.',
  },
};

type StepProps = Step & { onClose: () => void };

function ReasonDialog({
  kind,
  closing: { user, month },
  onClose,
}: StepProps & { kind: keyof typeof WORDS }): ReactNode {
  const { verb, done, effect } = WORDS[kind];
  const form = useForm({
    schema: closingReasonForm,
    initial: { user_id: user.id, month, reason: '' },
    submit: (body, { write }) => write(monthClosings[kind], { body }),
    onSaved: () => {
      notify('success', done);
      onClose();
    },
  });
  return (
    <FormModal
      form={form}
      title={`${verb} ${formatMonth(month)} de ${user.name}`}
      submitLabel={verb}
      onClose={onClose}
    >
      <Text size="sm">{effect}</Text>
      <TextField label="Motivo" {...form.field('reason')} />
    </FormModal>
  );
}

export function StepDialog({ kind, closing, onClose }: StepProps): ReactNode {
  if (kind === 'close') return <CloseDialog month={closing.month} only={closing} onClose={onClose} />;
  return <ReasonDialog kind={kind} closing={closing} onClose={onClose} />;
}
