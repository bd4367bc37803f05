import { useCan, usePasses } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { listLink, useLinkedView } from '@renderer/ui/list/list-link';
import { Page } from '@renderer/ui/page';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import {
  MARGIN_GROUPS,
  margins,
  NONE,
  type MarginGroup,
  type RevenueSource,
} from '@shared/api/billing/margins';
import { codesOf, LINE_KINDS } from '@shared/domain/billing/words';
import { formatDays, formatMonth, monthOf, type DayRange } from '@shared/domain/calendar';
import { sumOf } from '@shared/domain/rows';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import * as v from 'valibot';
import { activityScreens } from '../../work/activities/screens';
import classes from '../billing.module.css';
import { billingScreens, invoiceScreens } from '../screens';
import { formatAmount, invoiceName } from '../words';
import { Headline, marginTable } from './figures';
import { marginScreens } from './screens';

const anId = v.optional(v.number());
const openedRow = v.object({
  group: v.picklist(codesOf(MARGIN_GROUPS)),
  client_id: anId,
  contract_id: anId,
  project_id: anId,
  user_id: anId,
});

interface Selected {
  filters: Omit<v.InferOutput<typeof openedRow>, 'group'>;
  range: DayRange;
}

const queryOf = ({ filters, range }: Selected): Selected['filters'] & Record<'from' | 'to', string> => ({
  ...filters,
  from: monthOf(range.from),
  to: monthOf(range.to),
});

const SOURCE_COLUMNS: Column<RevenueSource>[] = [
  {
    header: 'Descrição',
    wraps: true,
    cell: ({ description }) => description,
    detail: ({ kind, month }) => `${LINE_KINDS[kind]} · ${formatMonth(month)}`,
  },
  {
    header: 'Origem',
    width: 132,
    cell: ({ invoice, billed }) => (invoice ? invoiceName(invoice) : billed ? 'Faturado antes' : 'A faturar'),
  },
  { header: 'Valor da linha', kind: 'number', width: 124, cell: ({ amount }) => formatAmount(amount) },
  { header: 'Conta aqui', kind: 'number', width: 124, cell: ({ share }) => formatAmount(share) },
];

function sourceLink({ invoice, billed, client_id, month }: RevenueSource): string | undefined {
  if (invoice) return invoiceScreens.show.to(invoice);
  return billed ? undefined : billingScreens.draft.to({ clientId: client_id, month });
}

function Sources(selected: Selected): ReactNode {
  const query = useQuery(margins.sources, { query: queryOf(selected) });
  const rows = query.data?.data;
  return (
    <Section title="De onde vem a receita" count={rows?.length}>
      {!rows && <Pending query={query} lines={2} />}
      {rows?.length === 0 && <SectionNote>Nenhuma receita no período</SectionNote>}
      {rows && rows.length > 0 && (
        <DataTable
          label="De onde vem a receita"
          columns={SOURCE_COLUMNS}
          rows={rows}
          linkTo={sourceLink}
          totals={{ Descrição: 'Total (R$)', 'Conta aqui': formatAmount(sumOf(rows, ({ share }) => share)) }}
        />
      )}
    </Section>
  );
}

/** The list of activities can ask for no client or no project, and for no other lack. */
function hoursLink({ filters, range }: Selected): string | undefined {
  const [lacking, ...more] = codesOf(MARGIN_GROUPS).filter((group) => filters[`${group}_id`] === NONE);
  if (more.length > 0 || lacking === 'contract' || lacking === 'user') return undefined;
  const named = Object.entries(filters).filter(([, id]) => id !== NONE);
  return listLink(activityScreens.list, { ...Object.fromEntries(named), without: lacking }, range);
}

function Breakdown({ group, ...selected }: Selected & { group: MarginGroup }): ReactNode {
  const query = useQuery(margins.report, { query: { ...queryOf(selected), group } });
  const [seesEveryone, opensHours] = [useCan('activities.all'), usePasses(activityScreens.list)];
  const { data: rows, totals } = query.data ?? {};
  const title = `Por ${MARGIN_GROUPS[group].toLowerCase()}`;
  return (
    <Section title={title}>
      {!rows && <Pending query={query} lines={2} />}
      {rows && (
        <DataTable
          label={title}
          rows={rows}
          {...marginTable(group, totals)}
          linkTo={({ id, seconds }) =>
            seesEveryone && opensHours && seconds > 0
              ? hoursLink({ ...selected, filters: { ...selected.filters, [`${group}_id`]: id } })
              : undefined
          }
        />
      )}
    </Section>
  );
}

function Detail({ group, ...selected }: Selected & { group: MarginGroup }): ReactNode {
  const query = useQuery(margins.report, { query: { ...queryOf(selected), group } });
  const [row] = query.data?.data ?? [];
  const name = row ? [row.name, row.client].filter(Boolean).join(' · ') : MARGIN_GROUPS[group];
  return (
    <Page title={`${name}, de ${formatDays(selected.range)}`}>
      <div className={classes.sections}>
        {query.data ? <Headline totals={query.data.totals} /> : <Pending query={query} lines={2} />}
        <Sources {...selected} />
        {group !== 'project' && <Breakdown {...selected} group="project" />}
        {group !== 'user' && <Breakdown {...selected} group="user" />}
      </div>
    </Page>
  );
}

/** What is behind one row of the report, which its link names. */
export default function MarginDetail(): ReactNode {
  const view = useLinkedView();
  const opened = v.safeParse(openedRow, view?.filters);
  if (!opened.success || !view?.range) return <Navigate replace to={marginScreens.report.to()} />;
  const { group, ...filters } = opened.output;
  return <Detail group={group} filters={filters} range={view.range} />;
}
