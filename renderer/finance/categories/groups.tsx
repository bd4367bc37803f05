import { alreadyListed } from '@renderer/ui/form/doubts';
import { NameList } from '@renderer/ui/list/name-list';
import { categoryGroupForm, categoryGroups } from '@shared/api/finance/categories';
import type { ReactNode } from 'react';

const TITLES = { create: 'Novo Grupo', edit: 'Editar Grupo' };
const DOUBTS = [alreadyListed(categoryGroups.list, ['name'], 'Já existe um grupo com este nome')];

export default function CategoryGroupList(): ReactNode {
  return (
    <NameList described api={categoryGroups} schema={categoryGroupForm} titles={TITLES} doubts={DOUBTS} />
  );
}
