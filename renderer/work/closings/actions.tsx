import { Button, Group } from '@mantine/core';
import { today } from '@renderer/stores/clock';
import { confirm } from '@renderer/ui/confirm';
import { notify } from '@renderer/ui/notify';
import { useWrite } from '@renderer/ui/writing/use-write';
import { monthClosings, type MonthClosing } from '@shared/api/work/month-closings';
import { formatMonth, monthOf, type Month } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { describeProblems } from './problems';
import type { Step } from './step-dialog';

export const hasStarted = (month: Month): boolean => month <= monthOf(today());

interface ManagerActionsProps {
  closing: MonthClosing;
  inRow?: boolean;
  onStep: (step: Step) => void;
}

export function ManagerActions({ closing, inRow, onStep }: ManagerActionsProps): ReactNode {
  const size = inRow ? 'compact-sm' : undefined;
  if (closing.state === 'closed') {
    return (
      closing.can_reopen && (
        <Button size={size} variant="default" onClick={() => onStep({ kind: 'reopen', closing })}>
          Reabrir
        </Button>
      )
    );
  }
  return (
    <Group gap={6} justify="end" wrap="nowrap">
      <Button size={size} variant="default" onClick={() => onStep({ kind: 'sendBack', closing })}>
        Devolver
      </Button>
      <Button
        size={size}
        variant={inRow ? 'default' : 'filled'}
        onClick={() => onStep({ kind: 'close', closing })}
      >
        Aprovar
      </Button>
    </Group>
  );
}

export function SubmitButton({ closing, quiet }: { closing: MonthClosing; quiet: boolean }): ReactNode {
  const { month, state, changed_since_submitted } = closing;
  const submit = useWrite(async ({ write }) => {
    const doubts = [
      ...describeProblems({ ...closing, changed_since_submitted: false }),
      ...(month === monthOf(today()) ? ['O mês ainda não terminou'] : []),
    ];
    const question = {
      title: `Enviar ${formatMonth(month)} mesmo assim?`,
      detail: `${doubts.join('. ')}.`,
      confirm: 'Enviar',
    };
    if (doubts.length > 0 && !(await confirm(question))) return;
    await write(monthClosings.submit, { body: { month } });
    notify('success', 'Mês enviado para aprovação');
  });
  if (state === 'closed' || (state === 'submitted' && !changed_since_submitted)) return null;
  return (
    <Button
      variant={quiet ? 'default' : 'filled'}
      disabled={Boolean(closing.unclassified)}
      loading={submit.running}
      onClick={() => submit.run()}
    >
      Enviar para aprovação
    </Button>
  );
}
