import { Box, Button, Group } from '@mantine/core';
import { useAppState } from '@renderer/stores/app-state';
import { ask } from '@renderer/stores/ask';
import { useTimer } from '@renderer/stores/timer';
import { confirm } from '@renderer/ui/confirm';
import { IconButton } from '@renderer/ui/links';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section } from '@renderer/ui/record/section';
import { useAction } from '@renderer/ui/use-action';
import { formatWallTime } from '@shared/domain/time';
import { differences } from '@shared/timer/edit-queue';
import type { EntryEdit } from '@shared/timer/entries';
import { subjectOf, type QueuedEdits as Batch } from '@shared/timer/state';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { spanOf } from './times';

const TITLE = 'Alterações guardadas neste computador';
const VERBS = { change: 'Alterar', split: 'Dividir', add: 'Criar', remove: 'Remover', restore: 'Recuperar' };

/** The new values, so that nothing typed is lost with a refusal. */
function newValuesOf(edit: EntryEdit): string[] {
  if (edit.action !== 'change') return [];
  const [{ work }, times] = [edit.to, spanOf(edit.to)];
  const shown: Record<string, string | null> = {
    description: `“${work.description}”`,
    project_id: subjectOf(work),
    type_id: work.names.type,
    billable: work.billable === false ? 'não faturável' : 'faturável',
    timestamp_start: `início em ${formatWallTime(times.timestamp_start, 'minutes')}`,
    timestamp_end: times.timestamp_end && `fim em ${formatWallTime(times.timestamp_end, 'minutes')}`,
  };
  return Object.keys(differences(edit.entry, edit.to)[1]).flatMap((field) => shown[field] ?? []);
}

function describe({ edits: [first, ...others] }: Batch): string | null {
  if (!first) return null;
  const more = others.length > 0 ? ` e mais ${others.length}` : '';
  const values = newValuesOf(first).join(', ');
  return `${VERBS[first.action]} “${first.entry.work.description}”${more}${values && `: ${values}`}`;
}

function RefusedActions({ uuid }: Batch): ReactNode {
  const resend = useAction(() => ask('timer:resend', { uuid }));
  const discard = useAction(async () => {
    const question = {
      title: 'Descartar esta alteração?',
      detail: 'As horas ficam como estão no servidor.',
      confirm: 'Descartar',
    };
    if (await confirm(question)) await ask('timer:discard', { uuid });
  });
  return (
    <Group gap={4} justify="end" wrap="nowrap">
      <Button variant="default" loading={resend.running} onClick={() => resend.run()}>
        Aplicar a minha
      </Button>
      <IconButton label="Descartar a alteração" icon={IconTrash} onClick={discard.run} />
    </Group>
  );
}

const COLUMNS: Column<Batch>[] = [
  { header: 'Alteração', kind: 'wrap', cell: describe },
  {
    header: 'Situação',
    kind: 'wrap',
    cell: ({ refusal }) => refusal ?? 'Será enviada quando o servidor responder',
  },
  {
    header: 'Ações',
    width: 184,
    kind: 'actions',
    cell: (batch) => batch.refusal !== null && <RefusedActions key={batch.uuid} {...batch} />,
  },
];

/** Edits that the server refused, and during an outage those that wait for it. */
export function QueuedEdits(): ReactNode {
  const isOffline = useAppState((state) => state.server !== 'ready');
  const batches = useTimer((state) => state.batches).filter(({ refusal }) => isOffline || refusal !== null);
  if (batches.length === 0) return null;
  return (
    <Box mb="lg">
      <Section title={TITLE} count={batches.length}>
        <DataTable
          label={TITLE}
          columns={COLUMNS}
          rows={batches}
          tone={({ refusal }) => (refusal ? 'warning' : undefined)}
        />
      </Section>
    </Box>
  );
}
