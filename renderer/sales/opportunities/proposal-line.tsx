import { FieldRow } from '@renderer/ui/form/form';
import type { FieldProps, Form } from '@renderer/ui/form/use-form';
import { DecimalField, MoneyField } from '@renderer/ui/inputs/numbers';
import { TextField } from '@renderer/ui/inputs/text';
import { IconButton } from '@renderer/ui/links';
import { CURRENCY_SYMBOLS, formatMoney, formatQuantity } from '@shared/domain/money';
import { amountOf, PROPOSAL_LINE_KINDS, type ProposalLineKind } from '@shared/domain/proposal-lines';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { figuresOf, lineOf, type LineDraft, type LineField, type ProposalDraft } from './proposal-draft';
import classes from './quotes/grid.module.css';

const LABELS: Record<ProposalLineKind, { description: string; quantity: string; price: string }> = {
  hours: { description: 'Serviço por hora', quantity: 'Horas', price: 'Valor da hora' },
  monthly: { description: 'Serviço mensal', quantity: 'Meses', price: 'Valor por mês' },
  product: { description: 'Produto', quantity: 'Quantidade', price: 'Valor unitário' },
};

const WIDTHS = [9, 3, 4.4, 4.2, 1];

interface LineRowProps {
  form: Form<ProposalDraft>;
  rowKey: number;
  place: number;
  onRemove: () => void;
}

export function LineRow({ form, rowKey, place, onRemove }: LineRowProps): ReactNode {
  const line = lineOf(form.values, rowKey);
  const kind = line.kind ?? 'product';
  const currency = form.values.currency ?? 'BRL';
  const symbol = CURRENCY_SYMBOLS[currency];
  const name = `Linha ${place}: ${PROPOSAL_LINE_KINDS[kind]}`;
  const cell = <Field extends LineField>(field: Field) =>
    form.field(`${rowKey}.${field}`) as FieldProps<NonNullable<LineDraft[Field]>>;
  return (
    <fieldset className={classes.item} aria-label={name}>
      <FieldRow widths={WIDTHS}>
        <TextField label={LABELS[kind].description} {...cell('description')} />
        <DecimalField format={formatQuantity} label={LABELS[kind].quantity} {...cell('quantity')} />
        <MoneyField label={LABELS[kind].price} symbol={symbol} {...cell('unit_price')} />
        <div className={classes.total}>
          <span>Total</span>
          <strong className="figures">{formatMoney(amountOf(figuresOf(line)), currency)}</strong>
        </div>
        <IconButton label={`Remover a linha ${place}`} icon={IconTrash} mt={26} onClick={onRemove} />
      </FieldRow>
      {kind === 'monthly' && (
        <FieldRow widths={WIDTHS}>
          <span />
          <DecimalField format={formatQuantity} label="Horas por mês" {...cell('included_hours')} />
          <MoneyField label="Hora excedente" symbol={symbol} {...cell('overage_rate')} />
        </FieldRow>
      )}
    </fieldset>
  );
}
