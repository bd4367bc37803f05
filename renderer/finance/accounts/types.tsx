import { NameList } from '@renderer/ui/list/name-list';
import { accountTypeForm, accountTypes } from '@shared/api/finance/accounts';
import type { ReactNode } from 'react';

const TITLES = { create: 'Novo Tipo de Conta', edit: 'Editar Tipo de Conta' };

export default function AccountTypeList(): ReactNode {
  return <NameList api={accountTypes} schema={accountTypeForm} titles={TITLES} />;
}
