import { formatMoment } from '@renderer/stores/clock';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { emailTexts, type EmailText } from '@shared/api/platform/email-texts';
import type { ReactNode } from 'react';
import { emailTextScreens } from './screens';

const COLUMNS: Column<EmailText>[] = [
  {
    header: 'Slug',
    sort: 'slug',
    width: '28%',
    kind: 'main',
    cell: (text) => text.slug,
    detail: (text) => text.name,
  },
  { header: 'Assunto', sort: 'subject', cell: (text) => text.subject },
  {
    header: 'Última Alteração',
    sort: 'updated_at',
    width: 170,
    kind: 'figures',
    cell: (text) => formatMoment(text.updated_at),
  },
];

export default function EmailTextList(): ReactNode {
  const list = useList(emailTexts.list, { sort: 'slug:asc' });
  return <ListPage list={list} columns={COLUMNS} screens={emailTextScreens} />;
}
