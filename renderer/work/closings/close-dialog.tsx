import { Button, Group, List, Stack, Text } from '@mantine/core';
import { failureOf } from '@renderer/stores/ask';
import { today } from '@renderer/stores/clock';
import { Dialog } from '@renderer/ui/dialog';
import { notify } from '@renderer/ui/notify';
import { useWrite } from '@renderer/ui/writing/use-write';
import { EARLIER_MONTH_OPEN, monthClosings, type MonthClosing } from '@shared/api/work/month-closings';
import type { Write } from '@shared/client/writing/types';
import { formatMonth, monthOf, type Month } from '@shared/domain/calendar';
import { counted } from '@shared/domain/counts';
import { useState, type ReactNode } from 'react';
import { describeProblems } from './problems';

interface CloseDialogProps {
  month: Month;
  /** Whose month: one user's, a team's or, with neither, everyone's. */
  only?: MonthClosing;
  teamId?: number | null;
  onClose: () => void;
}

interface Outcome {
  closed: number;
  refusals: string[];
}

async function closeMonth(
  write: Write,
  { month, only, teamId }: CloseDialogProps,
  withEarlier: boolean,
): Promise<Outcome> {
  const body = {
    month,
    user_ids: only && [only.user_id],
    team_id: teamId,
    include_earlier: Number(withEarlier),
  };
  try {
    const { closed, refused } = await write(monthClosings.close, { body });
    return {
      closed: closed.length,
      refusals: refused.map(({ user, message }) => `${user.name}: ${message}`),
    };
  } catch (error) {
    const { status, message } = failureOf(error);
    if (status !== 409) throw error;
    return { closed: 0, refusals: message.split('\n') };
  }
}

const closedFor = (count: number): string => `Mês fechado para ${counted(count, 'pessoa', 'pessoas')}`;

export function CloseDialog(props: CloseDialogProps): ReactNode {
  const { month, only, teamId, onClose } = props;
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const points = outcome?.refusals ?? (only ? describeProblems(only) : []);
  const offersEarlier = Boolean(outcome?.refusals.some((refusal) => refusal.includes(EARLIER_MONTH_OPEN)));
  const close = useWrite(async ({ write }) => {
    const { closed, refusals } = await closeMonth(write, props, offersEarlier);
    const total = closed + (outcome?.closed ?? 0);
    if (refusals.length > 0) return setOutcome({ closed: total, refusals });
    notify('success', only ? 'Mês fechado' : closedFor(total));
    onClose();
  });
  const whose = only ? `de ${only.user.name}` : teamId ? 'para o time' : 'para todos';
  return (
    <Dialog title={`Fechar ${formatMonth(month)} ${whose}`} width={520} onClose={onClose}>
      <Stack gap="sm">
        <Text size="sm" role="status">
          {outcome
            ? `${outcome.closed > 0 ? `${closedFor(outcome.closed)}. ` : ''}Não foi possível fechar:`
            : 'Depois de fechado, nada no mês pode ser criado, alterado ou removido até que ele seja reaberto.'}
          {!outcome && !only && ' Vale também para quem ainda não enviou o mês ou tem pendências.'}
        </Text>
        {points.length > 0 && (
          <List size="sm">
            {points.map((point) => (
              <List.Item key={point}>{point}</List.Item>
            ))}
          </List>
        )}
        {!outcome && month === monthOf(today()) && (
          <Text size="sm" fw={500} c="var(--warning)">
            O mês ainda não terminou: fechá-lo impede o timer e os lançamentos até o fim dele.
          </Text>
        )}
        <Group gap="xs" justify="end" mt="xs">
          <Button variant="default" onClick={onClose}>
            {outcome ? 'Voltar' : 'Cancelar'}
          </Button>
          {(!outcome || offersEarlier) && (
            <Button loading={close.running} onClick={() => close.run()}>
              {offersEarlier ? 'Fechar também os meses anteriores' : 'Fechar o mês'}
            </Button>
          )}
        </Group>
      </Stack>
    </Dialog>
  );
}
