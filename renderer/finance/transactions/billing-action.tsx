import { Button } from '@mantine/core';
import type { RecordSlotProps } from '@renderer/routing/slots';
import { useCan } from '@renderer/stores/access';
import { today } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { DecimalField } from '@renderer/ui/inputs/numbers';
import { notify } from '@renderer/ui/notify';
import { Fact, Facts } from '@renderer/ui/record/record-page';
import { sumsAsFigures } from '@shared/api/core/saving';
import { orders } from '@shared/api/sales/orders';
import { sales } from '@shared/api/sales/sales';
import { billingForm, transactions } from '@shared/api/finance/transactions';
import type { Day } from '@shared/domain/calendar';
import { RATE_FIELDS, totalInReais } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import type { Money } from '@shared/domain/pricing';
import { IconCash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { AccountPicker } from '../accounts/picker';
import { CategoryPicker } from '../categories/picker';
import { billableOf, type Billable } from './billables';
import { InstallmentsPreview } from './installments';
import { useOnlyAccount } from './only-account';

interface BillingModalProps {
  billable: Billable;
  id: number;
  sums: Money[];
  /** In reais, once it has been billed in part. */
  left: number | null;
  due: Day;
  onClose: () => void;
}

function BillingModal({ billable, id, sums, left, due, onClose }: BillingModalProps): ReactNode {
  const form = useForm({
    schema: billingForm,
    initial: {
      due_date: due,
      installments: 1,
      account_id: useOnlyAccount(),
      category_id: billable.category as number,
      rate_usd: null as number | null,
      rate_eur: null as number | null,
    },
    submit: async (body, { write }) => {
      await write(billable.bill, {
        params: { id },
        body: { ...body, confirmed: left ? { left } : sumsAsFigures('total', sums) },
      });
      notify('success', `${billable.title} geradas`);
    },
    onSaved: onClose,
  });
  const total = left ?? totalInReais(sums, form.values);
  return (
    <FormModal form={form} title={billable.action} submitLabel="Gerar" onClose={onClose}>
      {sums.map(
        ({ currency, amount }) =>
          !left &&
          currency !== 'BRL' && (
            <DecimalField
              key={currency}
              label={`Cotação do ${currency}`}
              description={`Em reais, para converter ${formatMoney(amount, currency)}.`}
              places={4}
              {...form.field(RATE_FIELDS[currency])}
            />
          ),
      )}
      <FieldRow>
        <DateField label="Primeiro vencimento" {...form.field('due_date')} />
        <DecimalField label="Parcelas" places={0} {...form.field('installments')} />
      </FieldRow>
      <FieldRow>
        <AccountPicker {...form.field('account_id')} />
        <CategoryPicker {...form.field('category_id')} />
      </FieldRow>
      <InstallmentsPreview total={total} count={form.values.installments} firstDue={form.values.due_date} />
      <Facts>
        <Fact label={left ? 'Falta lançar' : 'Total'}>{total !== null && formatMoney(total)}</Fact>
      </Facts>
    </FormModal>
  );
}

/** Offered while a sale or order that is not cancelled has something left to bill. */
export default function BillingAction({ resource, id }: RecordSlotProps): ReactNode {
  const billable = billableOf(resource);
  const [open, setOpen] = useState(false);
  const isSale = billable.filter === 'sale_id';
  const sale = useQuery(sales.show, isSale ? { params: { id } } : null).data;
  const order = useQuery(orders.show, isSale ? null : { params: { id } }).data;
  const billed = useQuery(transactions.list, { query: { [billable.filter]: id, perPage: 1 } }).data;
  const unbilled = useQuery(billable.unbilled, useCan(billable.unbilled) ? { params: { id } } : null).data;
  const left = unbilled?.left || null;
  const sums = sale?.totals ?? order?.costs ?? [];
  return (
    <>
      {(billed?.data.length === 0 || left) && !unbilled?.cancelled && sums.length > 0 && (
        <Button variant="default" leftSection={<IconCash size={15} />} onClick={() => setOpen(true)}>
          {left ? `Gerar o restante, ${formatMoney(left)}` : billable.action}
        </Button>
      )}
      {open && (
        <BillingModal
          billable={billable}
          id={id}
          sums={sums}
          left={left}
          due={order?.due_date ?? today()}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
