import { Button, Group, Text } from '@mantine/core';
import { call } from '@renderer/stores/call';
import { formatMoment } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { FieldGroup } from '@renderer/ui/form/form';
import { useTrial } from '@renderer/ui/form/use-trial';
import { useAction } from '@renderer/ui/use-action';
import { mailbox } from '@shared/api/support/mailbox';
import type { ReactNode } from 'react';

export function Health({ unsaved }: { unsaved: boolean }): ReactNode {
  const { data } = useQuery(mailbox.health, {}, { refreshMs: 3000 });
  const trial = useTrial(unsaved);
  const test = useAction(() => trial.run(() => call(mailbox.test, {})));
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
      {trial.report}
    </FieldGroup>
  );
}
