import * as v from 'valibot';
import { PROPOSAL_LINE_KINDS, type ProposalLineKind } from '../../domain/proposal-lines';
import { added, BASELINE } from '../core/additions';
import { currency, quantity } from '../core/commercial';
import { parts } from '../core/crud';
import {
  acrossFields,
  cents,
  day,
  decimal,
  flag,
  form,
  optional,
  optionalText,
  text,
  type FieldFault,
} from '../core/fields';
import { bit, nullableNumber, nullableText } from '../core/replies';
import { storedFile } from '../platform/files';

export const PROPOSAL_LINES = 'proposal-lines';
export const MOST_PROPOSAL_LINES = 100;
const MOST_MONTHS = 120;

const kind = v.picklist(Object.keys(PROPOSAL_LINE_KINDS) as ProposalLineKind[], 'Tipo é requerido');

const line = v.object({
  kind,
  description: v.string(),
  /** Hours, months or units. */
  quantity: v.number(),
  unit_price: v.number(),
  included_hours: nullableNumber,
  overage_rate: nullableNumber,
});

function monthlyFaults({ kind: sentKind, quantity: months, ...sent }: Record<string, unknown>): FieldFault[] {
  if (sentKind !== 'monthly') return [];
  return [
    (!Number.isInteger(months) || Number(months) > MOST_MONTHS) && {
      field: 'quantity',
      message: `Use de 1 a ${MOST_MONTHS} meses inteiros`,
    },
    Boolean(sent.included_hours) &&
      typeof sent.overage_rate !== 'number' && {
        field: 'overage_rate',
        message: 'Informe o valor, ou 0 se não é cobrada',
      },
  ].filter((fault) => fault !== false);
}

export const proposalLineForm = v.pipe(
  form({
    kind,
    description: text('Descrição é requerido', 2000),
    quantity,
    unit_price: cents('Preço é requerido'),
    /** These two count only in a monthly fee. */
    included_hours: optional(decimal('Informe as horas', 10_000)),
    overage_rate: optional(cents()),
  }),
  acrossFields(monthlyFaults),
);

export const earlyValidity = (date?: string | null, validUntil?: string | null): FieldFault | null =>
  date && validUntil && validUntil < date
    ? { field: 'valid_until', message: 'A validade não pode ser anterior à data da proposta' }
    : null;

const proposal = v.object({
  id: v.number(),
  opportunity_id: v.number(),
  name: v.string(),
  currency,
  date: v.string(),
  amount: v.number(),
  preferential: bit,
  /** It holds the CRM's amount, which does not count while a real proposal is preferential. */
  superseded: added('sales-in-step', v.boolean()),
  file_url: nullableText,
  file: added(BASELINE, v.nullable(storedFile)),
  valid_until: added(PROPOSAL_LINES, nullableText),
  terms: added(PROPOSAL_LINES, nullableText),
  lines: added(PROPOSAL_LINES, v.array(line)),
});
export type Proposal = v.InferOutput<typeof proposal>;

export const proposalForm = form({
  name: text('Descrição é requerido'),
  currency: v.optional(currency),
  date: day('Data é requerida'),
  /** With lines, their total is stored instead. */
  amount: cents('Preço é requerido'),
  preferential: v.optional(flag()),
  /** The URL of an uploaded file. */
  file_url: optionalText(2000),
  valid_until: added(PROPOSAL_LINES, optional(day())),
  /** Printed in the PDF, under the lines. */
  terms: added(PROPOSAL_LINES, optionalText(10_000)),
  /** They replace the stored ones whole. */
  lines: added(
    PROPOSAL_LINES,
    v.pipe(
      v.array(proposalLineForm, 'Lista inválida'),
      v.maxLength(MOST_PROPOSAL_LINES, `Use no máximo ${MOST_PROPOSAL_LINES} linhas`),
    ),
  ),
});

export const proposals = parts({
  path: 'opportunity/:opportunityId/itens',
  noun: "opportunity's proposals",
  of: 'opportunities',
  record: proposal,
  form: proposalForm,
});
