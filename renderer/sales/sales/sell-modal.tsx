import { usePasses } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm, type Form } from '@renderer/ui/form/use-form';
import { Picker, type Option } from '@renderer/ui/inputs/picker';
import { notifyAndLeave } from '@renderer/ui/notify';
import { SectionNote } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { lineForm } from '@shared/api/core/commercial';
import { form as fields, optionalId } from '@shared/api/core/fields';
import { LIMITS } from '@shared/api/core/limits';
import { sumsAsFigures, type Figures } from '@shared/api/core/saving';
import { validate } from '@shared/api/core/validate';
import type { Opportunity } from '@shared/api/sales/opportunities';
import { quoteItems, quotes, type Quote } from '@shared/api/sales/quotes';
import { saleForm, sales } from '@shared/api/sales/sales';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { amountOf } from '@shared/domain/proposal-lines';
import { ClientOrNew } from '../opportunities/new-client';
import { useAgreedLines } from '../opportunities/use-agreed-lines';
import { figuresOf, PriceTable } from './price-table';
import { saleScreens } from './screens';

type Values = Record<'quote_id' | 'client_id' | `price_${number}`, number | null>;

const schema = fields({ quote_id: optionalId(), client_id: saleForm.entries.client_id });
const query = { perPage: LIMITS.perPage };

const quoteOption = ({ id, code, provider, totals = [] }: Quote): Option => ({
  value: id,
  label: [code, provider?.name].filter(Boolean).join(' · '),
  detail: totals.map(({ amount, currency }) => formatMoney(amount, currency)).join(' + '),
});

/** Makes the sale of a won opportunity: its quote gives the items and their costs, and the user the prices. */
export function SellModal({
  opportunity,
  onClose,
}: {
  opportunity: Opportunity;
  onClose: () => void;
}): ReactNode {
  const opportunityId = opportunity.id;
  const navigate = useNavigate();
  const mayOpen = usePasses(saleScreens.show);
  const offered = useQuery(quotes.list, { params: { opportunityId }, query });
  const agreed = useAgreedLines(opportunityId);
  const proposed = (agreed.data ?? []).map((line) => ({ ...line, amount: amountOf(line) }));
  const choices = offered.data?.data ?? [];
  const newest = choices.toSorted((a, b) => b.id - a.id)[0];
  const initial: Values = { quote_id: newest?.id ?? null, client_id: opportunity.client_id };
  const form: Form<Values> = useForm({
    schema,
    initial,
    check: (values) =>
      items.map(({ id }) => {
        const price = validate(fields({ unit_price: lineForm.entries.unit_price }), {
          unit_price: values[`price_${id}`],
        });
        return !price.ok && { field: `price_${id}`, message: price.errors[0]?.message ?? '' };
      }),
    submit: ({ quote_id, client_id }, { save }): Promise<{ id: number }> => {
      const prices = items.map(({ id }) => ({ item_id: id, unit_price: form.values[`price_${id}`] ?? 0 }));
      const figures = items.map((item) => figuresOf(item, form.values[`price_${item.id}`] ?? 0));
      const sums = (name: 'cost' | 'amount'): Figures =>
        sumsAsFigures(
          name,
          figures.map((each) => ({ currency: each.currency, amount: each[name] ?? 0 })),
        );
      const confirmed = quote_id ? { ...sums('cost'), ...sums('amount') } : sumsAsFigures('amount', proposed);
      const api = { list: sales.list, create: sales.fromOpportunity };
      return save(
        api,
        { quote_id, prices, confirmed, ...(opportunity.client_id === null && { client_id }) },
        { params: { id: opportunityId } },
      );
    },
    onSaved: ({ id }) => {
      notifyAndLeave('Venda Criada');
      onClose();
      if (mayOpen) void navigate(saleScreens.show.to({ id }));
    },
  });
  const quoteId = form.values.quote_id;
  const quoted = useQuery(quoteItems.list, quoteId ? { params: { opportunityId, quoteId }, query } : null);
  const items = quoted.data?.data ?? [];
  const awaited = [offered, agreed, ...(quoteId ? [quoted] : [])].find(({ data }) => !data);
  return (
    <FormModal
      form={form}
      title="Gerar venda"
      submitLabel="Criar Venda"
      submitDisabled={awaited !== undefined}
      width={900}
      onClose={onClose}
    >
      <FieldRow>
        <Picker
          label="Cotação"
          placeholder="Sem cotação"
          clearable
          options={choices.map(quoteOption)}
          {...form.field('quote_id')}
        />
        <ClientOrNew
          company={opportunity.company_name}
          disabled={opportunity.client_id !== null}
          {...form.field('client_id')}
        />
      </FieldRow>
      {awaited && <Pending query={awaited} lines={2} />}
      {!awaited && items.length === 0 && (
        <SectionNote>
          {quoteId || proposed.length === 0
            ? 'A venda começa sem itens: você os adiciona em seguida.'
            : `A venda leva as linhas da proposta: ${proposed.map(({ description, amount, currency }) => `${description}, ${formatMoney(amount, currency)}`).join('; ')}.`}
        </SectionNote>
      )}
      {items.length > 0 && <PriceTable items={items} priceField={({ id }) => form.field(`price_${id}`)} />}
    </FormModal>
  );
}
