import { useOffers } from '@renderer/stores/access';
import { useAppState } from '@renderer/stores/app-state';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { LongTextField, TextField } from '@renderer/ui/inputs/text';
import { BASELINE } from '@shared/api/core/additions';
import { newOrderForm, ORDER_TYPES, orderForm, orders } from '@shared/api/sales/orders';
import type { ReactNode } from 'react';
import { CompanyPicker } from '../../people/companies/picker';
import { PaymentMethodPicker } from '../../catalog/payment-methods/picker';
import { ProviderPicker } from '../../catalog/providers/picker';
import { UserPicker } from '../../people/users/picker';
import { orderScreens } from './screens';

const TYPES = optionsOf(ORDER_TYPES);

export default function OrderForm(): ReactNode {
  const me = useAppState((state) => state.user?.id);
  const editsSaleFacts = useOffers(BASELINE);
  const form = useRecordForm({
    api: orders,
    screens: orderScreens,
    schema: (order) => (order ? orderForm : newOrderForm),
    values: (order) => ({
      type: order?.type ?? null,
      name: order?.name ?? '',
      user_id: order?.user_id ?? me ?? null,
      provider_id: order?.provider_id ?? null,
      payment_method_id: order?.payment_method_id ?? null,
      billing_company_id: order?.billing_company_id ?? null,
      invoice: order?.invoice ?? '',
      ...(order && { due_date: order.due_date?.slice(0, 10) ?? null, description: order.description ?? '' }),
      ...(order && editsSaleFacts && { code: order.code ?? '', closing_date: order.closing_date }),
    }),
    messages: { created: 'Pedido Criado', updated: 'Pedido Atualizado' },
    after: { create: 'show' },
  });
  return (
    <FormPage form={form}>
      <TextField label="Nome" {...form.field('name')} />
      <FieldRow>
        <Picker label="Tipo" options={TYPES} {...form.field('type')} />
        <UserPicker label="Vendedor" {...form.field('user_id')} />
      </FieldRow>
      <FieldRow>
        <ProviderPicker {...form.field('provider_id')} />
        <PaymentMethodPicker {...form.field('payment_method_id')} />
      </FieldRow>
      <FieldRow>
        <CompanyPicker label="Empresa de Faturamento" {...form.field('billing_company_id')} />
        <TextField label="Nota Fiscal" placeholder="Opcional" {...form.field('invoice')} />
      </FieldRow>
      {form.editing && (
        <>
          <FieldRow>
            <DateField label="Vencimento" {...form.field('due_date')} />
            {editsSaleFacts && <DateField label="Data de Fechamento" {...form.field('closing_date')} />}
            {editsSaleFacts && <TextField label="Código" {...form.field('code')} />}
          </FieldRow>
          <LongTextField
            label="Observações"
            description="Saem no PDF do pedido, que o fornecedor recebe."
            {...form.field('description')}
          />
        </>
      )}
    </FormPage>
  );
}
