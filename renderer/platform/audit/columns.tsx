import { formatMoment } from '@renderer/stores/clock';
import { Badge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import { AUDIT_ACTIONS, type AuditEntry } from '@shared/api/platform/audit';
import { Changes } from './changes';

const ACTION_COLORS = { create: 'green', update: 'blue', delete: 'red' };

export const AUDIT_COLUMNS = {
  when: {
    header: 'Quando e quem',
    sort: 'created_at',
    width: 176,
    kind: 'figures',
    cell: (entry) => formatMoment(entry.created_at, 'seconds'),
    detail: (entry) => entry.user?.name ?? 'Sistema',
  },
  action: {
    header: 'Ação',
    width: 116,
    cell: ({ action }) => <Badge color={ACTION_COLORS[action]}>{AUDIT_ACTIONS[action]}</Badge>,
  },
  record: {
    header: 'Registro',
    width: '24%',
    kind: 'main',
    cell: (entry) => entry.record_name ?? entry.subject.name,
    detail: (entry) => entry.record_name !== entry.subject.name && entry.record_name && entry.subject.name,
  },
  changes: { header: 'Alterações', kind: 'wrap', cell: (entry) => <Changes entry={entry} /> },
} satisfies Record<string, Column<AuditEntry>>;
