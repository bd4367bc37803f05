import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { employments, type Employment } from '@shared/api/work/employments';
import { useState, type ReactNode } from 'react';
import { employmentColumns } from './columns';
import { EmploymentForm } from './form';

const NAME: Column<Employment> = {
  header: 'Usuário',
  sort: 'name',
  width: '26%',
  cell: ({ name, active }) => (active ? name : `${name} (inativo)`),
};

export default function EmploymentList(): ReactNode {
  const list = useList(employments.list, { sort: 'name:asc' });
  const [editing, setEditing] = useState<Employment | null>(null);
  return (
    <>
      <ListPage list={list} columns={[NAME, ...employmentColumns(setEditing)]} screens={{}} />
      {editing && <EmploymentForm employment={editing} onClose={() => setEditing(null)} />}
    </>
  );
}
