import { Box, Button, Group } from '@mantine/core';
import { useAppState } from '@renderer/stores/app-state';
import { ask } from '@renderer/stores/ask';
import { companyZone } from '@renderer/stores/clock';
import { useTimer } from '@renderer/stores/timer';
import { confirmRemoval } from '@renderer/ui/confirm';
import { IconButton } from '@renderer/ui/links';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section } from '@renderer/ui/record/section';
import { useAction } from '@renderer/ui/use-action';
import { formatDuration } from '@shared/domain/duration';
import { formatWallTime, toWallTime } from '@shared/domain/time';
import type { UnsentEntry } from '@shared/timer/state';
import { IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { MendEntry } from './mend-entry';

const TITLE = 'Guardadas neste computador';

function RefusedActions({ entry }: { entry: UnsentEntry }): ReactNode {
  const [mending, setMending] = useState(false);
  const discard = useAction(async () => {
    if (await confirmRemoval()) await ask('timer:discard', { uuid: entry.uuid });
  });
  return (
    <Group gap={4} justify="end" wrap="nowrap">
      <Button variant="default" onClick={() => setMending(true)}>
        Corrigir
      </Button>
      <IconButton label="Descartar" icon={IconTrash} onClick={discard.run} />
      {mending && <MendEntry entry={entry} onClose={() => setMending(false)} />}
    </Group>
  );
}

const COLUMNS: Column<UnsentEntry>[] = [
  { header: 'Descrição', cell: ({ work }) => work.description },
  {
    header: 'Situação',
    kind: 'wrap',
    cell: ({ refusal }) => refusal ?? 'Será enviada quando o servidor responder',
  },
  {
    header: 'Início',
    width: 140,
    kind: 'figures',
    cell: ({ start }) => formatWallTime(toWallTime(start, companyZone()), 'minutes'),
  },
  {
    header: 'Total',
    width: 90,
    kind: 'number',
    cell: ({ start, end }) => (end === null ? 'Em curso' : formatDuration(end - start)),
  },
  {
    header: 'Ações',
    width: 136,
    kind: 'actions',
    cell: (entry) => entry.refusal !== null && <RefusedActions key={entry.uuid} entry={entry} />,
  },
];

/** Hours that the server has not stored. While it answers, they pass too quickly to be worth showing. */
export function Unsent(): ReactNode {
  const isOffline = useAppState((state) => state.server !== 'ready');
  const entries = useTimer((state) => state.unsent).filter(
    ({ refusal, end }) => refusal !== null || (isOffline && end !== null),
  );
  if (entries.length === 0) return null;
  return (
    <Box mb="lg">
      <Section title={TITLE} count={entries.length}>
        <DataTable
          label={TITLE}
          columns={COLUMNS}
          rows={entries}
          tone={({ refusal }) => (refusal ? 'warning' : undefined)}
        />
      </Section>
    </Box>
  );
}
