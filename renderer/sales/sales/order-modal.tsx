import { Checkbox, Input } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { today } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { notify } from '@renderer/ui/notify';
import { SectionBox } from '@renderer/ui/record/section';
import { knownCosts } from '@shared/api/core/commercial';
import { sumsAsFigures } from '@shared/api/core/saving';
import { ORDER_TYPES, orderFromSaleForm, orders } from '@shared/api/sales/orders';
import type { Sale, SaleItem } from '@shared/api/sales/sales';
import { mayHaveSucceeded } from '@shared/client/call-error';
import { useEffect, useState, type ReactNode } from 'react';
import { ProviderPicker } from '../../catalog/providers/picker';
import { describeLine, lineColumns, lineTotals } from './line-columns';
import { createOrderSequence } from './order-sequence';

const TYPES = optionsOf(ORDER_TYPES);
const LEFT_UNFINISHED = 'Um pedido desta venda pode ter ficado incompleto. Confira a lista de pedidos.';

/** Those that the provider quoted, and those that nobody did. */
const idsFor = (items: SaleItem[], providerId: number | null): number[] =>
  items.filter(({ provider }) => !provider || provider.id === providerId).map(({ id }) => id);

interface OrderModalProps {
  sale: Sale;
  /** The sale's items that are in no order. */
  free: SaleItem[];
  onClose: () => void;
}

export function OrderModal({ sale, free, onClose }: OrderModalProps): ReactNode {
  const isAtomic = useCan(orders.fromSale);
  const [sequence] = useState(() => createOrderSequence(sale));
  useEffect(() => () => void sequence.abandon().catch(() => notify('warning', LEFT_UNFINISHED)), [sequence]);
  // While a save may be half done, the items that it has already taken stay on offer.
  const [held, setHeld] = useState<SaleItem[] | null>(null);
  const offered = held ?? free;
  const firstProvider = free.find(({ provider }) => provider)?.provider?.id ?? null;
  const form = useForm({
    schema: orderFromSaleForm,
    initial: {
      type: 'E' as keyof typeof ORDER_TYPES,
      code: '',
      provider_id: firstProvider,
      closing_date: today(),
      items: idsFor(offered, firstProvider),
    },
    submit: async (choice, { save }): Promise<void> => {
      setHeld(offered);
      try {
        const api = { list: orders.ofSale, create: orders.fromSale };
        await (isAtomic
          ? save(api, { ...choice, confirmed: sumsAsFigures('cost', costs) }, { params: { id: sale.id } })
          : sequence.place(choice));
      } catch (error) {
        if (!mayHaveSucceeded(error)) setHeld(null);
        throw error;
      }
    },
    onSaved: () => {
      notify('success', 'Pedido Criado');
      onClose();
    },
  });
  const { id: inputId, value, error, onChange } = form.field('items');
  const chosen = offered.filter(({ id }) => value?.includes(id));
  const choose = (items: SaleItem[]): void => onChange(items.map(({ id }) => id));
  // An item that a colleague has ordered leaves the choice too.
  if (chosen.length !== value?.length) choose(chosen);

  const tick: Column<SaleItem> = {
    header: 'Pedir',
    width: 56,
    cell: (item) => (
      <Checkbox
        id={item === offered[0] ? inputId : undefined}
        aria-label={item.name}
        checked={chosen.includes(item)}
        onChange={({ target }) =>
          choose(target.checked ? [...chosen, item] : chosen.filter((other) => other !== item))
        }
      />
    ),
  };
  const costs = knownCosts(chosen);
  const { name, quantity, cost } = lineColumns(offered);
  const detail = (item: SaleItem): string =>
    [item.provider?.name, describeLine(item)].filter(Boolean).join(' · ');

  function chooseProvider(provider_id: number | null): void {
    // An item that nobody quoted stays as it was ticked.
    form.set({
      provider_id,
      items: idsFor(
        offered.filter((item) => item.provider ?? chosen.includes(item)),
        provider_id,
      ),
    });
  }

  return (
    <FormModal form={form} title="Novo Pedido" submitLabel="Criar Pedido" width={640} onClose={onClose}>
      <FieldRow>
        <TextField label="Código" {...form.field('code')} />
        <Picker label="Tipo" options={TYPES} {...form.field('type')} />
      </FieldRow>
      <FieldRow>
        <ProviderPicker {...form.field('provider_id')} onChange={chooseProvider} />
        <DateField label="Data de Fechamento" {...form.field('closing_date')} />
      </FieldRow>
      <SectionBox>
        <DataTable<SaleItem>
          label="Itens"
          rows={offered}
          columns={[tick, { ...name, kind: 'main', detail }, quantity, cost]}
          totals={{ Pedir: '', Item: 'Total', Custo: lineTotals(chosen).Custo }}
        />
      </SectionBox>
      {error && <Input.Error role="alert">{error}</Input.Error>}
    </FormModal>
  );
}
