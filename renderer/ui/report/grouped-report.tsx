import { formatCount } from '@shared/domain/counts';
import { sumOf } from '@shared/domain/rows';
import type { ReactNode } from 'react';
import { MEASURES, type MeasureName } from '../charts/measures';
import { Ranking } from '../charts/ranking';
import type { Column } from '../list/data-table';
import { GroupButtons, type Grouping } from './group-buttons';
import { ReportPage, type ReportPageProps } from './report-page';

export interface GroupFigures {
  count: number;
  /** Seconds or cents. */
  value: number;
  /** A part of `value`, shown where it has a header. */
  part?: number;
}

export interface GroupRow extends GroupFigures {
  /** Null for what belongs to no client, project or team. */
  groupId: number | null;
  name: string;
}

interface GroupedReportProps<Group extends string>
  extends Grouping<Group>, Omit<ReportPageProps<GroupRow>, 'columns' | 'totals' | 'toolbar' | 'chart'> {
  measure: MeasureName;
  headers: { [Figure in keyof GroupFigures]: string };
  /** Rows that share nothing, to be added up for the total; `rows` may, as teams do. */
  disjointRows: GroupFigures[] | undefined;
}

/** A report that counts and adds up by one of several groupings. */
export function GroupedReport<Group extends string>(props: GroupedReportProps<Group>): ReactNode {
  const { groups, group, onGroup, measure, headers, disjointRows, ...page } = props;
  const { format } = MEASURES[measure];
  const sum = (figure: keyof GroupFigures): number => sumOf(disjointRows ?? [], (row) => row[figure] ?? 0);
  const partColumns: Column<GroupRow>[] = headers.part
    ? [{ header: headers.part, kind: 'number', width: 150, cell: (row) => format(row.part ?? 0) }]
    : [];
  return (
    <ReportPage
      {...page}
      toolbar={<GroupButtons groups={groups} group={group} onGroup={onGroup} />}
      chart={
        <Ranking
          label={`${headers.value} por ${groups[group]}`}
          measure={measure}
          names={{ value: headers.value }}
          bars={page.rows}
        />
      }
      columns={[
        { header: 'Nome', cell: (row) => row.name },
        { header: headers.count, kind: 'number', width: '18%', cell: (row) => formatCount(row.count) },
        { header: headers.value, kind: 'number', width: '22%', cell: (row) => format(row.value) },
        ...partColumns,
      ]}
      totals={
        disjointRows && {
          [headers.count]: formatCount(sum('count')),
          [headers.value]: format(sum('value')),
          [headers.part ?? '']: format(sum('part')),
        }
      }
    />
  );
}
