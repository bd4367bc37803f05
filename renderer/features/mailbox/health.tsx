import { Alert, Button, Group, Text } from '@mantine/core';
import { failureOf } from '@renderer/stores/ask';
import { call } from '@renderer/stores/call';
import { formatMoment } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { FieldGroup } from '@renderer/ui/form/form';
import { useAction } from '@renderer/ui/use-action';
import { mailbox } from '@shared/api/mailbox';
import { useState, type ReactNode } from 'react';

export function Health({ unsaved }: { unsaved: boolean }): ReactNode {
  const { data } = useQuery(mailbox.health, {}, { refreshMs: 3000 });
  const [outcome, setOutcome] = useState<{ color: string; message: string } | null>(null);
  const test = useAction(async () => {
    setOutcome(null);
    try {
      setOutcome({ color: 'green', ...(await call(mailbox.test, {})) });
    } catch (error) {
      setOutcome({ color: 'red', message: failureOf(error).message });
    }
  });
  if (unsaved && outcome) setOutcome(null);
  return (
    <FieldGroup title="Situação">
      <Group justify="space-between">
        <Text size="sm">Última leitura: {data?.checked_at ? formatMoment(data.checked_at) : 'nenhuma'}</Text>
        <Button variant="default" loading={test.running} disabled={unsaved} onClick={test.run}>
          Testar conexão
        </Button>
      </Group>
      {data?.failure && (
        <Text size="sm" c={data.failing ? undefined : 'dimmed'} fw={data.failing ? 600 : undefined}>
          Última falha{!data.failing && ', já superada'}: {formatMoment(data.failed_at)}. {data.failure}
        </Text>
      )}
      {unsaved && (
        <Text c="dimmed" size="xs">
          Salve as alterações para testá-las.
        </Text>
      )}
      {outcome && <Alert color={outcome.color}>{outcome.message}</Alert>}
    </FieldGroup>
  );
}
