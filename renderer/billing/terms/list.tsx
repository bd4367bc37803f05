import { useCan } from '@renderer/stores/access';
import { yesOrNo } from '@renderer/ui/badges';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList, type RowOf } from '@renderer/ui/list/use-list';
import { billingTerms } from '@shared/api/billing/settings';
import type { ReactNode } from 'react';
import { actionsColumn } from '../../work/policies/editing';
import { useDialog } from '../parts';
import { formatPercent } from '../words';
import { TermsDialog } from './dialog';

type Row = RowOf<typeof billingTerms.list>;

const COLUMNS: Column<Row>[] = [
  {
    header: 'Cliente',
    sort: 'name',
    cell: ({ client }) => client.name,
    detail: ({ recipients }) => recipients.join(', ') || 'Sem destinatários',
  },
  { header: 'Vencimento', width: 96, cell: ({ due_day }) => (due_day ? `Dia ${due_day}` : 'Em 10 dias') },
  {
    header: 'Impostos',
    width: '20%',
    wraps: true,
    cell: ({ tax_profile }) => tax_profile?.name ?? 'Perfil padrão',
  },
  {
    header: 'ISS',
    width: 104,
    cell: ({ iss_percent, iss_withheld }) =>
      iss_percent !== null && `${formatPercent(iss_percent)}${iss_withheld ? ', retido' : ''}`,
  },
  { header: 'Repassa despesas', width: 124, cell: ({ passes_expenses }) => yesOrNo(passes_expenses) },
];

export default function TermsList(): ReactNode {
  const list = useList(billingTerms.list, { sort: 'name:asc', filters: { active: 1 } });
  const [dialog, open] = useDialog();
  const actions = actionsColumn<Row>(({ client }) => ({
    name: `as condições de ${client.name}`,
    edit: () => open((close) => <TermsDialog client={client} onClose={close} />),
  }));
  const columns = useCan(billingTerms.update) ? [...COLUMNS, { ...actions, width: 64 }] : COLUMNS;
  return (
    <>
      <ListPage list={list} emptyHint="Cada cliente cadastrado aparece aqui." screens={{}} columns={columns}>
        <ActivePicker {...list.filter('active')} />
      </ListPage>
      {dialog}
    </>
  );
}
