import { useQuery } from '@renderer/stores/queries';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { audit, AUDIT_ACTIONS } from '@shared/api/platform/audit';
import { LIMITS } from '@shared/api/core/limits';
import type { ReactNode } from 'react';
import { UserPicker } from '../../people/users/picker';
import { AUDIT_COLUMNS } from './columns';

const ACTIONS = optionsOf(AUDIT_ACTIONS);

export default function AuditList(): ReactNode {
  const list = useList(audit.list, {
    sort: 'created_at:desc',
    period: (bounds) => ({ start_date: bounds?.start, end_date: bounds?.end }),
    firstRange: null,
  });
  const subjects = useQuery(audit.subjects, { query: { perPage: LIMITS.perPage } }).data?.data ?? [];
  return (
    <ListPage list={list} columns={Object.values(AUDIT_COLUMNS)} screens={{}}>
      <UserPicker {...list.filter('user_id')} />
      <Picker
        label="Tipo de registro"
        options={subjects.map(({ key, name }) => ({ value: key, label: name }))}
        {...list.filter<string>('subject')}
      />
      <Picker label="Ação" options={ACTIONS} {...list.filter<keyof typeof AUDIT_ACTIONS>('action')} />
    </ListPage>
  );
}
