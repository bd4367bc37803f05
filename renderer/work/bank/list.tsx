import { usePasses } from '@renderer/stores/access';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { hoursBank, type BankRow } from '@shared/api/work/hours-bank';
import { formatMonth } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import type { ReactNode } from 'react';
import { useSeesOthers } from '../activities/sees-others';
import { TeamPicker } from '../../people/teams/picker';
import { UserPicker } from '../../people/users/picker';
import { describeExpiry } from './expiry';
import { bankScreens } from './screens';
import { UnbankedNotice } from './unbanked';

const figure = (header: string, key: Extract<keyof BankRow, `time_${string}`>): Column<BankRow> => ({
  header,
  sort: key,
  width: 112,
  kind: 'number',
  cell: (row) => formatDuration(row[key]),
});

const COLUMNS: Column<BankRow>[] = [
  { header: 'Usuário', sort: 'user', cell: (row) => row.user.name, detail: describeExpiry },
  {
    header: 'Período',
    sort: 'month',
    width: 90,
    kind: 'figures',
    cell: (row) => formatMonth(row.month),
    detail: (row) => row.detail?.closed && 'Fechado',
  },
  figure('Total', 'time_total'),
  {
    ...figure('Compensável', 'time_compensable'),
    cell: (row) =>
      row.detail?.has_bank === false && !row.time_compensable
        ? 'Sem banco'
        : formatDuration(row.time_compensable),
  },
  figure('Extra', 'time_extra'),
  figure('BH', 'time_over'),
  { ...figure('Compensadas', 'time_compensed'), width: 136 },
];

export default function BankList(): ReactNode {
  const list = useList(hoursBank.list, {
    sort: 'timestamp_start:desc',
    period: (bounds) => ({ timestamp_start: bounds?.start, timestamp_end: bounds?.end }),
  });
  const seesOthers = useSeesOthers();
  const opensMonth = usePasses(bankScreens.month);
  const totals = list.data?.totals;
  return (
    <ListPage
      list={list}
      screens={{}}
      columns={COLUMNS}
      above={<UnbankedNotice />}
      linkTo={({ user_id, month }) =>
        opensMonth ? bankScreens.month.to({ userId: user_id, month }) : undefined
      }
      tone={({ detail }) => (detail?.overdue ? 'negative' : detail?.expiring ? 'warning' : undefined)}
      totals={
        totals && {
          Total: formatDuration(totals.time_total),
          Extra: formatDuration(totals.time_extra),
          BH: formatDuration(totals.time_over),
          Compensadas: formatDuration(totals.time_compensed),
        }
      }
    >
      {seesOthers && <TeamPicker {...list.filter('team_id')} />}
      {seesOthers && <UserPicker {...list.filter('user_id')} />}
    </ListPage>
  );
}
