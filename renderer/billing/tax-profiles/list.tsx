import { today } from '@renderer/stores/clock';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { AddPart } from '@renderer/ui/record/parts';
import { taxProfiles, type TaxProfile } from '@shared/api/billing/tax-profiles';
import type { ReactNode } from 'react';
import { taxProfileScreens } from '../screens';
import { NameDialog } from './name-dialog';
import { summarize } from './summary';

const COLUMNS: Column<TaxProfile>[] = [
  {
    header: 'Nome',
    sort: 'name',
    width: '40%',
    cell: ({ name }) => name,
    detail: ({ taxes }) => taxes.some(({ percent }) => percent === null) && 'Há alíquota a informar',
  },
  { header: 'Em vigor hoje', kind: 'wrap', cell: ({ taxes }) => summarize(taxes, today()) },
];

export default function TaxProfileList(): ReactNode {
  return (
    <ListPage
      list={useList(taxProfiles.list, { sort: 'name:asc' })}
      columns={COLUMNS}
      screens={taxProfileScreens}
      actions={
        <AddPart
          endpoint={taxProfiles.create}
          variant="filled"
          label="Novo"
          dialog={(close) => <NameDialog onClose={close} />}
        />
      }
    />
  );
}
