import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { categories, categoryGroups, type Category } from '@shared/api/finance/categories';
import type { ReactNode } from 'react';
import { categoryScreens } from './screens';

const COLUMNS: Column<Category>[] = [
  { header: 'Nome', sort: 'name', cell: (category) => category.name },
  { header: 'Descrição', sort: 'description', cell: (category) => category.description },
  { header: 'Grupo', sort: 'category', width: '25%', cell: ({ category: group }) => group.name },
];

export default function CategoryList(): ReactNode {
  const list = useList(categories.list, { sort: 'name:asc' });
  return (
    <ListPage list={list} columns={COLUMNS} screens={categoryScreens}>
      <LookupPicker label="Grupo" endpoint={categoryGroups.list} {...list.filter('category_id')} />
    </ListPage>
  );
}
