import type { FieldProps, Form } from '@renderer/ui/form/use-form';
import { CurrencyPicker } from '@renderer/ui/inputs/currency';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { DecimalField, MoneyField } from '@renderer/ui/inputs/numbers';
import { Picker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { IconButton } from '@renderer/ui/links';
import { products, type Product } from '@shared/api/catalog/products';
import { quoteItems } from '@shared/api/sales/quotes';
import { CURRENCY_SYMBOLS, formatMoney } from '@shared/domain/money';
import { TAXES, type Tax } from '@shared/domain/pricing';
import { IconTrash } from '@tabler/icons-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { productOption } from '../../../catalog/products/picker';
import { ProviderPicker } from '../../../catalog/providers/picker';
import { cellsOf, figuresOf, itemOf, type ItemDraft, type ItemField, type QuoteDraft } from './draft';
import classes from './grid.module.css';

interface ItemRowProps {
  form: Form<QuoteDraft>;
  rowKey: number;
  name: string;
  disabled: boolean;
  onRemove: () => void;
}

/** Up and down reach the same cell of the next item. In a picker they keep choosing. */
function moveByArrows(event: KeyboardEvent<HTMLElement>): void {
  const { key, target, currentTarget: row } = event;
  const next = { ArrowUp: row.previousElementSibling, ArrowDown: row.nextElementSibling }[key];
  if (!next?.matches('fieldset') || !(target instanceof HTMLInputElement) || target.ariaHasPopup) return;
  event.preventDefault();
  const cell = next.querySelectorAll('input')[[...row.querySelectorAll('input')].indexOf(target)];
  cell?.focus();
  cell?.select();
}

export function ItemRow({ form, rowKey, name, disabled, onRemove }: ItemRowProps): ReactNode {
  const catalog = useOptions(products.list, {}, productOption);
  const item = itemOf(form.values, rowKey);
  const currency = item.item_currency ?? 'BRL';
  const { taxes, total } = figuresOf(item);
  const cell = <Field extends ItemField>(field: Field): FieldProps<NonNullable<ItemDraft[Field]>> => ({
    ...form.field(`${rowKey}.${field}`),
    value: item[field] as never,
  });

  function chooseProduct(product_id: number | null): void {
    const product: Partial<Product> | undefined = catalog.rows.find(({ id }) => id === product_id);
    const described = product && {
      description: product.description ?? product.name,
      part_number: product.part_number,
      ncm: product.ncm,
      provider_id: item.provider_id ?? product.provider_id,
    };
    form.set(cellsOf(rowKey, { product_id, name: product?.name ?? null, ...described }));
  }

  return (
    <fieldset className={classes.item} aria-label={name} disabled={disabled} onKeyDown={moveByArrows}>
      <div className={classes.line}>
        <Picker
          label="Produto"
          placeholder="Do catálogo"
          clearable
          {...catalog}
          {...cell('product_id')}
          onChange={chooseProduct}
        />
        <TextField label="Descrição" {...cell('description')} />
        <ProviderPicker only="accept_quote" {...cell('provider_id')} />
        <LookupPicker label="Tipo" endpoint={quoteItems.types} {...cell('type_id')} />
        <TextField label="Part Number" {...cell('part_number')} />
        <TextField label="NCM" {...cell('ncm')} />
      </div>
      <div className={classes.line}>
        <CurrencyPicker {...cell('item_currency')} />
        <DecimalField label="Quantidade" {...cell('quantity')} />
        <MoneyField label="Valor Unitário" symbol={CURRENCY_SYMBOLS[currency]} {...cell('item_amount')} />
        {(Object.keys(TAXES) as Tax[]).map((tax) => (
          <DecimalField
            key={tax}
            label={TAXES[tax]}
            rightSection="%"
            description={formatMoney(taxes[tax], currency)}
            inputWrapperOrder={['label', 'input', 'description', 'error']}
            {...cell(tax)}
          />
        ))}
        <div className={classes.total}>
          <span>Total com IPI</span>
          <strong className="figures">{formatMoney(total, currency)}</strong>
        </div>
        <IconButton
          label={`Remover ${name}`}
          icon={IconTrash}
          mt={26}
          disabled={disabled}
          onClick={onRemove}
        />
      </div>
    </fieldset>
  );
}
