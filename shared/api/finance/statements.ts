import * as v from 'valibot';
import { MOST_CENTS } from '../../domain/money';
import { endpoint } from '../core/endpoint';
import { day, form, id, integer, optional, optionalId, text } from '../core/fields';
import { nullableNumber, nullableText } from '../core/replies';

export const MOST_STATEMENT_ROWS = 3000;

/** What a row may be: an open transaction, or a settlement typed by hand. */
const match = v.object({
  transaction_id: v.number(),
  settlement_id: nullableNumber,
  description: v.string(),
  party: nullableText,
  /** The due date, or the settlement's. */
  date: v.string(),
  /** Named when the settlement was typed on another account. */
  other_account: nullableText,
});
export type StatementMatch = v.InferOutput<typeof match>;

const row = v.object({
  date: v.string(),
  /** In cents, negative when it left the account. */
  amount: v.number(),
  fitid: v.string(),
  /** Counts from 1 the rows of the file with this date, amount and FITID. */
  occurrence: v.number(),
  description: v.string(),
  /** `lookalike`: its date and amount were imported under a FITID that this file lacks. */
  status: v.picklist(['new', 'imported', 'ignored', 'lookalike', 'future']),
  /** Once imported. */
  transaction_id: nullableNumber,
  matches: v.array(match),
  /** Whether the first of `matches` is the one suggested. */
  suggested: v.boolean(),
});
export type StatementRow = v.InferOutput<typeof row>;

const AMOUNT_MESSAGE = 'Use um valor em centavos inteiros, diferente de zero';

/** `match` takes `settlement_id`, or else `transaction_id`; `create` takes the category and the party. */
const decision = form({
  date: day(),
  amount: v.pipe(integer(AMOUNT_MESSAGE, -MOST_CENTS, MOST_CENTS), v.notValue(0, AMOUNT_MESSAGE)),
  fitid: v.pipe(v.string('FITID inválido'), v.maxLength(255, 'FITID longo demais')),
  occurrence: integer('Ocorrência inválida', 1),
  description: text('Descrição é requerido'),
  action: v.picklist(['match', 'create', 'ignore'], 'Use match, create ou ignore'),
  transaction_id: optionalId(),
  settlement_id: optionalId(),
  category_id: optionalId(),
  client_id: optionalId(),
  provider_id: optionalId(),
});
export type StatementDecision = v.InferOutput<typeof decision>;

const common = { method: 'POST', access: 'transactions.update', addition: 'statements' } as const;

export const statements = {
  preview: endpoint({
    ...common,
    path: 'finance/statements/preview',
    summary: 'Read an OFX file and suggest a match for each row of one of its accounts. Nothing is stored',
    upload: true,
    writes: false,
    /** By default the file's first statement, and the account whose number looks like its own. */
    body: form({ statement: optional(integer('Extrato inválido')), account_id: optionalId() }),
    response: v.object({
      statements: v.array(v.object({ number: v.string(), count: v.number(), total: v.number() })),
      account_id: nullableNumber,
      warnings: v.array(v.string()),
      rows: v.array(row),
    }),
  }),
  apply: endpoint({
    ...common,
    path: 'finance/statements',
    summary: "Match, create or ignore a statement's rows, all or none. Rows imported before are skipped",
    body: form({
      account_id: id('Conta é requerida'),
      rows: v.pipe(
        v.array(decision, 'Lista inválida'),
        v.nonEmpty('Não há lançamentos para importar'),
        v.maxLength(MOST_STATEMENT_ROWS, 'Lista longa demais'),
      ),
    }),
    response: v.object({
      matched: v.number(),
      created: v.number(),
      ignored: v.number(),
      skipped: v.number(),
    }),
    status: 201,
  }),
};
