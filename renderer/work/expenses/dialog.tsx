import { useCan } from '@renderer/stores/access';
import { farAhead } from '@renderer/ui/form/doubts';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { IconButton } from '@renderer/ui/links';
import type { Column } from '@renderer/ui/list/data-table';
import { notify } from '@renderer/ui/notify';
import { SubList } from '@renderer/ui/record/sub-list';
import { expenseForm, expenses, type Expense } from '@shared/api/work/expenses';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { EXPENSE_COLUMNS } from './columns';
import { ExpenseFields, expenseValues, isIncomplete, usePricing } from './fields';
import { expenseScreens } from './screens';

export interface Owner {
  field: 'ticket_id' | 'activity_id';
  id: number;
}

const { description, type, center, amount, date, refundable } = EXPENSE_COLUMNS;

const COLUMNS: Column<Expense>[] = [
  description,
  { ...type, width: '20%' },
  center,
  amount,
  date,
  { ...refundable, header: 'Reemb.', width: 72 },
];

export const queryOf = ({ field, id }: Owner): object => ({ [`expenses.${field}`]: id });

export function OwnerExpenses({
  owner,
  ...look
}: {
  owner: Owner;
  bare?: boolean;
  actions?: ReactNode;
}): ReactNode {
  return (
    <SubList
      title="Despesas"
      endpoint={expenses.list}
      input={{ query: queryOf(owner) }}
      columns={COLUMNS}
      show={expenseScreens.show}
      empty="Nenhuma despesa"
      {...look}
    />
  );
}

function ExpensesDialog({ owner, onClose }: { owner: Owner; onClose: () => void }): ReactNode {
  const pricing = usePricing();
  const form = useForm({
    schema: expenseForm,
    initial: expenseValues(),
    doubts: [farAhead('date')],
    check: pricing.check,
    repeats: true,
    submit: ({ project_id: _ofOwner, ...valid }, { save }) =>
      save(expenses, pricing.toBody({ ...valid, [owner.field]: owner.id })),
    onSaved: () => notify('success', 'Despesa Criada'),
  });
  return (
    <FormModal
      form={form}
      title="Despesas"
      submitLabel="Adicionar"
      submitDisabled={isIncomplete(form.values)}
      width={760}
      onClose={onClose}
    >
      <OwnerExpenses owner={owner} bare />
      <ExpenseFields form={form} pricing={pricing} />
    </FormModal>
  );
}

export function AddExpense({ owner }: { owner: Owner }): ReactNode {
  const [open, setOpen] = useState(false);
  if (!useCan(expenses.create)) return null;
  return (
    <>
      <IconButton label="Lançar despesa" icon={IconPlus} size="sm" onClick={() => setOpen(true)} />
      {open && <ExpensesDialog owner={owner} onClose={() => setOpen(false)} />}
    </>
  );
}
