import { formatMoment } from '@renderer/stores/clock';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { savedReplies, type SavedReply } from '@shared/api/support/saved-replies';
import type { ReactNode } from 'react';
import { savedReplyScreens } from './screens';

const COLUMNS: Column<SavedReply>[] = [
  { header: 'Nome', sort: 'name', cell: (reply) => reply.name },
  {
    header: 'Última Alteração',
    sort: 'updated_at',
    width: 170,
    kind: 'figures',
    cell: (reply) => formatMoment(reply.updated_at),
  },
];

export default function SavedReplyList(): ReactNode {
  const list = useList(savedReplies.list, { sort: 'name:asc' });
  return <ListPage list={list} columns={COLUMNS} screens={savedReplyScreens} />;
}
