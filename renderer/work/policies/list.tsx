import { Button } from '@mantine/core';
import { companyZone, useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { yesOrNo } from '@renderer/ui/badges';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Page } from '@renderer/ui/page';
import { Pending } from '@renderer/ui/states';
import { LIMITS } from '@shared/api/core/limits';
import { ALWAYS, workPolicies, type WorkPolicyRecord } from '@shared/api/work/work-policies';
import { formatDay } from '@shared/domain/calendar';
import { counted } from '@shared/domain/counts';
import { formatExactly } from '@shared/domain/duration';
import { DEFAULT_POLICY, inForce } from '@shared/domain/work-policy';
import { IconWorld } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { actionsColumn, AddButton } from './editing';
import { PolicyForm } from './form';
import { TimeZoneForm } from './time-zone';
import { describeWeekdays } from './weekdays';

const termOf = ({ starts_on }: WorkPolicyRecord): string =>
  starts_on === ALWAYS ? 'Desde sempre' : `Desde ${formatDay(starts_on)}`;

const RULE_COLUMNS: Column<WorkPolicyRecord>[] = [
  {
    header: 'Por dia',
    width: 100,
    kind: 'wrap',
    cell: (policy) => formatExactly(policy.daily_seconds),
    detail: describeWeekdays,
  },
  {
    header: 'Horário comercial',
    width: 124,
    cell: (policy) => `${formatExactly(policy.commercial_start)} às ${formatExactly(policy.commercial_end)}`,
  },
  { header: 'Tolerância', width: 84, kind: 'figures', cell: (policy) => formatExactly(policy.tolerance) },
  {
    header: 'Banco',
    width: 136,
    cell: (policy) => `Até ${formatExactly(policy.bank_cap)} por dia`,
    detail: ({ bank_months }) => `Prazo de ${counted(bank_months, 'mês', 'meses')}`,
  },
  { header: 'Desconta faltas', width: 116, cell: (policy) => yesOrNo(policy.debits_short_days) },
  {
    header: 'Folgas facultativas',
    kind: 'wrap',
    cell: (policy) =>
      [policy.carnival && 'Carnaval', policy.corpus_christi && 'Corpus Christi'].filter(Boolean).join(', '),
  },
];

export default function PolicyList(): ReactNode {
  const query = useQuery(workPolicies.list, { query: { perPage: LIMITS.perPage } });
  const [editing, setEditing] = useState<WorkPolicyRecord | 'new' | 'zone' | null>(null);
  const policies = query.data?.data;
  const current = inForce(policies ?? [], useToday());
  const close = (): void => setEditing(null);
  const columns: Column<WorkPolicyRecord>[] = [
    { header: 'Vigência', width: 140, cell: termOf, detail: (policy) => policy === current && 'Em vigor' },
    ...RULE_COLUMNS,
    actionsColumn((policy) => ({
      name: `a jornada ${termOf(policy).toLowerCase()}`,
      edit: () => setEditing(policy),
      remove:
        policy.starts_on === ALWAYS
          ? undefined
          : (write) => write(workPolicies.remove, { params: { id: policy.id } }),
    })),
  ];
  const buttons = policies && (
    <>
      <Button variant="default" leftSection={<IconWorld size={15} />} onClick={() => setEditing('zone')}>
        Fuso: {companyZone().replaceAll('_', ' ')}
      </Button>
      <AddButton onClick={() => setEditing('new')}>Nova jornada</AddButton>
    </>
  );
  const successor = { ...(current ?? DEFAULT_POLICY), id: undefined, starts_on: undefined };
  return (
    <Page actions={buttons}>
      {policies ? (
        <DataTable label="Jornadas" columns={columns} rows={policies} />
      ) : (
        <Pending query={query} />
      )}
      {editing === 'zone' && <TimeZoneForm onClose={close} />}
      {editing && editing !== 'zone' && (
        <PolicyForm policy={editing === 'new' ? successor : editing} onClose={close} />
      )}
    </Page>
  );
}
