import { Progress, ScrollArea, Stack, Table, Text } from '@mantine/core';
import { useQuery } from '@renderer/stores/queries';
import { salesforce, SYNC_KINDS, type Tally } from '@shared/api/sales/salesforce';
import { formatScaled } from '@shared/domain/money';
import type { ReactNode } from 'react';

const COUNTS = [
  ['created', 'Criados'],
  ['updated', 'Atualizados'],
  ['unchanged', 'Sem mudança'],
  ['skipped', 'Ignorados'],
] as const;

const whole = (count: number): string => formatScaled(count, 0);

export function SyncProgress(): ReactNode {
  const run = useQuery(salesforce.progress, {}, { refreshMs: 700 }).data?.run;
  return (
    <Stack gap="xs">
      <Text className="figures">
        {run?.total
          ? `${SYNC_KINDS[run.step]}: ${whole(run.processed)} de ${whole(run.total)}`
          : 'Consultando o Salesforce…'}
      </Text>
      <Progress aria-label="Progresso" value={run?.total ? (100 * run.processed) / run.total : 0} />
      <Text c="dimmed" size="xs">
        Você pode fechar esta janela: a sincronização continua no servidor.
      </Text>
    </Stack>
  );
}

function Notes({ kind, notes, more_notes }: Tally): ReactNode {
  if (notes.length === 0) return null;
  return (
    <ScrollArea.Autosize
      mah={200}
      viewportProps={{ tabIndex: 0, role: 'region', 'aria-label': `Avisos de ${SYNC_KINDS[kind]}` }}
    >
      <Stack gap={6}>
        <Text fw={600}>{SYNC_KINDS[kind]}</Text>
        {notes.map(({ name, reason, skipped }, index) => (
          <div key={index}>
            <Text>{name}</Text>
            <Text c="dimmed" size="xs">
              {skipped && 'Ignorado: '}
              {reason}
            </Text>
          </div>
        ))}
        {more_notes > 0 && <Text c="dimmed">E mais {whole(more_notes)}.</Text>}
      </Stack>
    </ScrollArea.Autosize>
  );
}

export function Summary({ tallies }: { tallies: Tally[] }): ReactNode {
  return (
    <>
      <Table className="figures">
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Registros</Table.Th>
            {COUNTS.map(([key, label]) => (
              <Table.Th key={key} ta="right">
                {label}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {tallies.map((tally) => (
            <Table.Tr key={tally.kind}>
              <Table.Td>{SYNC_KINDS[tally.kind]}</Table.Td>
              {COUNTS.map(([key]) => (
                <Table.Td key={key} ta="right">
                  {whole(tally[key])}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {tallies.map((tally) => (
        <Notes key={tally.kind} {...tally} />
      ))}
    </>
  );
}
