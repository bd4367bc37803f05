import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { formatDuration } from '@shared/domain/duration';
import { formatWallTime, toWallTime, type Instant } from '@shared/domain/time';
import type { Absence, AwayAnswer } from '@shared/timer/state';
import type { ReactNode } from 'react';
import { ask } from '../../stores/ask';
import { companyZone, today } from '../../stores/clock';
import { useTimer } from '../../stores/timer';
import { useAction } from '../../ui/use-action';

function moment(instant: Instant): string {
  const time = toWallTime(instant, companyZone());
  return time.startsWith(today()) ? time.slice(11, 16) : formatWallTime(time, 'minutes');
}

function Question({ absence: { work, from, to, end } }: { absence: Absence }): ReactNode {
  const answer = useAction(async (choice: AwayAnswer['choice']) =>
    useTimer.setState(await ask('timer:answer', { choice, from, to })),
  );
  // It may appear under the user's fingers, so the focus is on no button and no key answers by accident.
  return (
    <Stack gap="sm" tabIndex={-1} data-autofocus style={{ outline: 'none' }}>
      <div>
        <Text fz={28} fw={600} className="figures">
          {formatDuration(to - from)}
        </Text>
        <Text c="dimmed">
          De {moment(from)} até {moment(to)}
        </Text>
      </div>
      <Text style={{ overflowWrap: 'anywhere' }} lineClamp={5}>
        O computador ficou sem uso, e o timer seguiu contando em <strong>{work.description}</strong>.
      </Text>
      <Group justify="end" gap="xs" mt="xs">
        <Button variant="default" onClick={() => answer.run('discard')}>
          {end === null ? 'Descartar e parar' : 'Descartar'}
        </Button>
        {end === null && (
          <Button variant="default" onClick={() => answer.run('continue')}>
            Descartar e continuar
          </Button>
        )}
        <Button onClick={() => answer.run('keep')}>Manter</Button>
      </Group>
    </Stack>
  );
}

/** Stays until it is answered. */
export function AwayDialog(): ReactNode {
  const absence = useTimer((state) => state.away);
  if (!absence) return null;
  return (
    <Modal opened title="Você esteve ausente" size={480} withCloseButton={false} onClose={() => undefined}>
      <Question key={absence.from} absence={absence} />
    </Modal>
  );
}
