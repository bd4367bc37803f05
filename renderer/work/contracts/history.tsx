import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { contracts, type Contract } from '@shared/api/work/contracts';
import { addDays, formatDay, type Day } from '@shared/domain/calendar';
import {
  CONTRACT_PERIODS,
  cycleAt,
  cycleStartFrom,
  type ContractTerms,
  type HistoryEntry,
} from '@shared/domain/contract-cycle';
import { useState, type ReactNode } from 'react';
import { actionsColumn } from '../policies/editing';
import { EntryDialog } from './entry-dialog';
import { formatHours } from './figures';
import { termsOf } from './terms';

const TITLE = 'Vigências de horas e periodicidade';

/** `from` is the start of its first cycle: null when the term ends, or another entry comes, before one. */
type Entry = HistoryEntry & { entryId?: number; from: Day | null; to: Day };

function entriesOf(terms: ContractTerms, changes: (HistoryEntry & { id: number })[]): Entry[] {
  const entries = [
    { ...terms.opening, from: terms.start_date },
    ...changes.map(({ id, ...change }) => ({
      ...change,
      entryId: id,
      from: cycleStartFrom(terms, change.starts_on),
    })),
  ];
  return entries.map((entry, index) => {
    const next = entries[index + 1]?.from;
    return {
      ...entry,
      from: entry.from === next ? null : entry.from,
      to: next ? addDays(next, -1) : terms.finish_date,
    };
  });
}

function situationOf({ from, to }: Entry, today: Day): string {
  if (!from) return 'Sem efeito';
  if (from > today) return 'Agendada';
  return to < today ? 'Encerrada' : 'Em vigor';
}

/** Every quota and periodicity that the contract had, has or will have. */
export function History({ contract }: { contract: Contract }): ReactNode {
  const { id } = contract;
  const today = useToday();
  const query = useQuery(contracts.history, { params: { id } });
  const mayChange = useCan(contracts.saveEntry);
  const [editing, edit] = useState<{ day: Day; corrects: boolean } | null>(null);
  const history = query.data;
  if (!history)
    return (
      <Section title={TITLE}>
        <Pending query={query} lines={2} />
      </Section>
    );

  const terms = termsOf(contract, history);
  const isOpen = (day: Day): boolean => day > (history.settled_through ?? '');
  const columns: Column<Entry>[] = [
    {
      header: 'A partir de',
      kind: 'figures',
      cell: ({ from, starts_on }) => formatDay(from ?? starts_on),
      detail: ({ from, starts_on, period }) =>
        from &&
        period &&
        period !== 'M' &&
        starts_on !== from &&
        `ciclos contados de ${formatDay(starts_on)}`,
    },
    {
      header: 'Periodicidade',
      cell: ({ period, from, starts_on }) =>
        CONTRACT_PERIODS[period ?? cycleAt(terms, from ?? starts_on).period],
    },
    { header: 'Situação', cell: (entry) => situationOf(entry, today) },
    { header: 'Horas por ciclo', kind: 'number', width: 128, cell: ({ quota }) => formatHours(quota) },
  ];
  const actions = actionsColumn<Entry>(({ entryId, from, starts_on }) =>
    from && !isOpen(from)
      ? null
      : {
          name: `a vigência de ${formatDay(from ?? starts_on)}`,
          edit: from ? () => edit({ day: from, corrects: true }) : undefined,
          remove: entryId ? (write) => write(contracts.removeEntry, { params: { id, entryId } }) : undefined,
        },
  );
  const firstOpenDay = isOpen(today) ? today : addDays(history.settled_through ?? today, 1);
  return (
    <Section
      title={TITLE}
      actions={
        mayChange &&
        isOpen(terms.finish_date) && (
          <Button variant="default" onClick={() => edit({ day: firstOpenDay, corrects: false })}>
            Nova vigência
          </Button>
        )
      }
    >
      <DataTable
        label={TITLE}
        columns={mayChange ? [...columns, actions] : columns}
        rows={entriesOf(terms, history.changes)}
      />
      {editing && (
        <EntryDialog id={id} terms={terms} history={history} {...editing} onClose={() => edit(null)} />
      )}
    </Section>
  );
}
