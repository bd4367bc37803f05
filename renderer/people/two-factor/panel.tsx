import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@renderer/stores/queries';
import { Badge } from '@renderer/ui/badges';
import { Dialog } from '@renderer/ui/dialog';
import { Section } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { twoFactor } from '@shared/api/people/two-factor';
import { useState, type ReactNode } from 'react';
import { RenewCodes, TurnOff } from './dialogs';
import { EnrolmentSteps } from './enrolment';

const TITLE = 'Verificação em duas etapas';

type Task = 'enrol' | 'renew' | 'turn-off';

export default function TwoFactorPanel(): ReactNode {
  const query = useQuery(twoFactor.status, {});
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);
  const opener = (opens: Task, label: string): ReactNode => (
    <Button variant="default" onClick={() => setTask(opens)}>
      {label}
    </Button>
  );
  if (!query.data) {
    return (
      <Section title={TITLE}>
        <Pending query={query} lines={1} />
      </Section>
    );
  }
  const { enabled, required, recovery_codes_left } = query.data;
  return (
    <Section title={TITLE}>
      <Group p={16} gap="sm">
        <Badge color={enabled ? 'green' : 'gray'}>{enabled ? 'Ativada' : 'Desativada'}</Badge>
        <Text size="xs" c="var(--muted)" flex="1 1 200px">
          {required && 'Exigida pelo seu perfil. '}
          {enabled
            ? `Códigos de recuperação restantes: ${recovery_codes_left}.`
            : 'Além da senha, o login passa a pedir um código do seu celular.'}
        </Text>
        <Group gap="xs">
          {opener('enrol', enabled ? 'Trocar de celular' : 'Configurar')}
          {enabled && opener('renew', 'Novos códigos')}
          {enabled && !required && opener('turn-off', 'Desativar')}
        </Group>
      </Group>
      {task === 'enrol' && (
        <Dialog title={TITLE} onClose={close}>
          <EnrolmentSteps replaces={enabled} onDone={close} />
        </Dialog>
      )}
      {task === 'renew' && <RenewCodes onClose={close} />}
      {task === 'turn-off' && <TurnOff onClose={close} />}
    </Section>
  );
}
