import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm, type Submission } from '@renderer/ui/form/use-form';
import { CurrencyPicker } from '@renderer/ui/inputs/currency';
import { DecimalField, MoneyField } from '@renderer/ui/inputs/numbers';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { Fact, Facts } from '@renderer/ui/record/record-page';
import {
  LINE_TYPES,
  lineEditForm,
  lineForm,
  unitCostOf,
  unitPriceOf,
  type Line,
} from '@shared/api/core/commercial';
import { products } from '@shared/api/catalog/products';
import { CURRENCY_SYMBOLS, formatMoney } from '@shared/domain/money';
import { formatUnitPrice, priceAsTyped, totalAt, type UnitPrice } from '@shared/domain/unit-price';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type * as v from 'valibot';
import { productOption } from '../../catalog/products/picker';
import { Amount, formatShare } from './figures';
import { UNKNOWN_COST } from './line-columns';

const TYPES = optionsOf(LINE_TYPES);

interface LineModalProps {
  /** The item to edit. Without it, a new one. */
  line?: Line;
  submit: (fields: v.InferOutput<typeof lineEditForm>, submission: Submission<Line>) => Promise<unknown>;
  onClose: () => void;
}

/** Fills a new item in from the catalogue. */
function CatalogPicker({
  onPick,
}: {
  onPick: (fields: Pick<Line, 'name' | 'part_number'>) => void;
}): ReactNode {
  const source = useOptions(products.list, {}, productOption);
  const [chosen, setChosen] = useState<number | null>(null);
  function choose(id: number | null): void {
    setChosen(id);
    const product = source.rows.find((row) => row.id === id);
    if (product) onPick({ name: product.name, part_number: product.part_number });
  }
  return (
    <Picker
      label="Produto"
      placeholder="Opcional: preenche pelo catálogo"
      {...source}
      value={chosen}
      onChange={choose}
    />
  );
}

/** The form of an item, be it a sale's or an order's. */
export function LineModal({ line, submit, onClose }: LineModalProps): ReactNode {
  const form = useForm({
    schema: (line && !line.part_number ? lineEditForm : lineForm) as typeof lineEditForm,
    record: line,
    initial: {
      name: line?.name ?? '',
      type: line?.type ?? 'P',
      part_number: line?.part_number ?? '',
      quantity: line?.quantity ?? 1,
      currency: line?.currency ?? 'BRL',
      unit_price: line?.unit_price ?? null,
      unit_cost_price: line?.unit_cost_price ?? null,
    },
    submit,
    onSaved: onClose,
  });
  const { quantity, unit_price, unit_cost_price } = form.values;
  const currency = form.values.currency ?? 'BRL';
  const symbol = CURRENCY_SYMBOLS[currency];
  const price = priceAsTyped(unit_price ?? 0, line && unitPriceOf(line));
  const unitCost =
    typeof unit_cost_price === 'number' ? priceAsTyped(unit_cost_price, line && unitCostOf(line)) : null;
  const amount = totalAt(price, quantity ?? 0);
  const cost = unitCost && totalAt(unitCost, quantity ?? 0);
  const unrounded = (exact: UnitPrice | null): Partial<ComponentProps<typeof MoneyField>> => ({
    description: exact?.fraction
      ? `Sem arredondar: ${formatUnitPrice(exact, quantity ?? 0, currency)}`
      : undefined,
    inputWrapperOrder: ['label', 'input', 'description', 'error'],
  });
  return (
    <FormModal
      form={form}
      title={line ? 'Editar Item' : 'Novo Item'}
      submitLabel={line ? 'Atualizar' : 'Adicionar'}
      width={640}
      onClose={onClose}
    >
      <FieldRow>
        {!line && <CatalogPicker onPick={form.set} />}
        <TextField label="Descrição" {...form.field('name')} />
      </FieldRow>
      <FieldRow>
        <Picker label="Tipo" options={TYPES} {...form.field('type')} />
        <TextField label="Part Number" {...form.field('part_number')} />
        <DecimalField label="Quantidade" {...form.field('quantity')} />
      </FieldRow>
      <FieldRow>
        <CurrencyPicker {...form.field('currency')} />
        <MoneyField
          label="Preço de Custo"
          symbol={symbol}
          {...unrounded(unitCost)}
          {...form.field('unit_cost_price')}
        />
        <MoneyField
          label="Preço de Venda"
          symbol={symbol}
          {...unrounded(price)}
          {...form.field('unit_price')}
        />
      </FieldRow>
      <Facts>
        <Fact label="Custo Total">{cost === null ? UNKNOWN_COST : formatMoney(cost, currency)}</Fact>
        <Fact label="Valor Total">{formatMoney(amount, currency)}</Fact>
        <Fact label="Margem">
          {cost !== null && (
            <>
              <Amount amount={amount - cost} currency={currency} />
              {amount > 0 && ` · ${formatShare(amount - cost, amount)}`}
            </>
          )}
        </Fact>
      </Facts>
    </FormModal>
  );
}
