import { formatMoment } from '@renderer/stores/clock';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { pdfTemplates, type PdfTemplate } from '@shared/api/platform/pdf-templates';
import type { ReactNode } from 'react';
import { pdfTemplateScreens } from './screens';

const COLUMNS: Column<PdfTemplate>[] = [
  { header: 'Nome', sort: 'title', kind: 'main', cell: (text) => text.title },
  {
    header: 'Última Alteração',
    sort: 'updated_at',
    width: 170,
    kind: 'figures',
    cell: (text) => formatMoment(text.updated_at),
  },
];

export default function PdfTemplateList(): ReactNode {
  const list = useList(pdfTemplates.list, { sort: 'title:asc' });
  return <ListPage list={list} columns={COLUMNS} screens={pdfTemplateScreens} />;
}
