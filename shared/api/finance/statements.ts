import * as v from 'valibot';
import { MOST_CENTS } from '../../domain/money';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { day, form, id, idList, integer, optional, optionalId, optionalText, text } from '../core/fields';
import { page, pagingFields } from '../core/lists';
import { done, nullableNumber, nullableText } from '../core/replies';
import { confirmedFigures } from '../core/saving';

export const MOST_STATEMENT_ROWS = 3000;
const addition = 'reconciliation';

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
  /** What is open, or the settlement's amount. Signed, as a row's. */
  amount: added(addition, v.number()),
});
export type StatementMatch = v.InferOutput<typeof match> & { amount: number };

const AMOUNT_MESSAGE = 'Use um valor em centavos inteiros, diferente de zero';
const signedCents = v.pipe(integer(AMOUNT_MESSAGE, -MOST_CENTS, MOST_CENTS), v.notValue(0, AMOUNT_MESSAGE));

const action = v.picklist(['match', 'create', 'transfer', 'ignore'], 'Use match, create, transfer ou ignore');
const difference = v.picklist(['interest', 'fine', 'fee', 'discount'], 'Use interest, fine, fee ou discount');

/** The fields of the decision that is safe to take by default. */
const proposal = v.object({
  action,
  parts: v.optional(
    v.array(v.object({ transaction_id: v.number(), settlement_id: nullableNumber, amount: v.number() })),
  ),
  difference: v.optional(difference),
  other_account_id: v.optional(nullableNumber),
  category_id: v.optional(nullableNumber),
  client_id: v.optional(nullableNumber),
  provider_id: v.optional(nullableNumber),
});
export type Proposal = v.InferOutput<typeof proposal>;
export type Part = NonNullable<Proposal['parts']>[number];

const bankFacts = { date: v.string(), amount: v.number(), description: v.string() };

/** `amount` is in cents, negative when it left the account. */
const row = v.object({
  ...bankFacts,
  fitid: v.string(),
  /** Tells apart the account's rows with this date, amount and FITID. */
  occurrence: v.number(),
  /** `lookalike`: its date, amount and description were imported under a FITID that this file lacks. */
  status: v.picklist(['new', 'imported', 'ignored', 'lookalike', 'future']),
  /** Once imported. */
  transaction_id: nullableNumber,
  /** Those of the same or a near amount. */
  matches: v.array(match),
  /** Whether the first of `matches` is, alone and whole, the one proposed. */
  suggested: v.boolean(),
  /** Null when a person must choose, since the row may be in the books already. */
  proposal: added(addition, v.nullable(proposal)),
  /** What was last chosen for this description, when no match was. */
  remembered: added(addition, v.nullable(proposal)),
});
export type StatementRow = v.InferOutput<typeof row>;

/** `position` counts the file's rows from 1. Only a `restorable` one can be named in `include`. */
const leftOutRow = v.object({
  position: v.number(),
  date: nullableText,
  amount: nullableNumber,
  description: v.string(),
  reason: v.string(),
  restorable: v.boolean(),
});
export type LeftOutRow = v.InferOutput<typeof leftOutRow>;

const books = v.object({
  /** The account's balance now. Send it back as `confirmed.balance`. */
  balance: v.number(),
  /** The file's closing balance, and the account's at the end of that day, before this import. */
  closing: v.nullable(v.object({ date: v.string(), bank: v.number(), books: v.number() })),
  /** Every open transaction and unclaimed settlement that a row may take. */
  candidates: v.array(match),
  /** Imported rows that the bank has since replaced or deleted. */
  corrected: v.array(v.object({ id: v.number(), ...bankFacts })),
});
export type Books = Omit<v.InferOutput<typeof books>, 'candidates'> & { candidates: StatementMatch[] };

/**
 * `match` takes `parts`, with `difference` when they do not add up to the row; or, for one whole match, `settlement_id`
 * or `transaction_id`. `create` takes the category and the party, and `transfer` takes `other_account_id`.
 */
const decision = form({
  date: day(),
  amount: signedCents,
  fitid: v.pipe(v.string('FITID inválido'), v.maxLength(255, 'FITID longo demais')),
  occurrence: integer('Ocorrência inválida', 1),
  description: text('Descrição é requerido'),
  action,
  transaction_id: optionalId(),
  settlement_id: optionalId(),
  category_id: optionalId(),
  client_id: optionalId(),
  provider_id: optionalId(),
  parts: added(
    addition,
    v.array(
      form({ transaction_id: id('Escolha a transação'), settlement_id: optionalId(), amount: signedCents }),
      'Lista inválida',
    ),
  ),
  difference: added(addition, difference),
  other_account_id: added(addition, optionalId().wrapped),
});
export type StatementDecision = v.InferOutput<typeof decision>;

/** `books_balance` is the account's, as it stands today, at the end of `balance_date`. */
const statementImport = v.object({
  id: v.number(),
  created_at: v.string(),
  file_name: nullableText,
  first_day: v.string(),
  last_day: v.string(),
  balance_date: nullableText,
  bank_balance: nullableNumber,
  books_balance: nullableNumber,
});
export type StatementImport = v.InferOutput<typeof statementImport>;

const common = { method: 'POST', access: 'transactions.update', addition: 'statements' } as const;

export const statements = {
  preview: endpoint({
    ...common,
    path: 'finance/statements/preview',
    summary: 'Read an OFX file and propose a decision for each row of one of its accounts. Nothing is stored',
    upload: true,
    writes: false,
    /** By default the file's first statement, and the account whose number looks like its own. */
    body: form({
      statement: optional(integer('Extrato inválido')),
      account_id: optionalId(),
      include: added(addition, idList()),
    }),
    response: v.object({
      statements: v.array(v.object({ number: v.string(), count: v.number(), total: v.number() })),
      account_id: nullableNumber,
      warnings: v.array(v.string()),
      rows: v.array(row),
      left_out: added(addition, v.array(leftOutRow)),
      /** Null until the account is known. */
      books: added(addition, v.nullable(books)),
    }),
  }),
  apply: endpoint({
    ...common,
    path: 'finance/statements',
    summary: "Carry out the decisions on a statement's rows, all or none. Rows imported before are skipped",
    body: form({
      account_id: id('Conta é requerida'),
      rows: v.pipe(
        v.array(decision, 'Lista inválida'),
        v.nonEmpty('Não há lançamentos para importar'),
        v.maxLength(MOST_STATEMENT_ROWS, 'Lista longa demais'),
      ),
      file_name: added(addition, optionalText().wrapped),
      closing: added(
        addition,
        form({ date: day(), bank: integer('Saldo inválido', -MOST_CENTS, MOST_CENTS) }),
      ),
      /** `balance`: the account's, as the preview gave it. */
      confirmed: confirmedFigures(),
    }),
    response: v.object({
      matched: v.number(),
      created: v.number(),
      ignored: v.number(),
      skipped: v.number(),
      /** Null when every row was skipped. */
      import_id: added(addition, nullableNumber),
    }),
    status: 201,
  }),
  imports: endpoint({
    method: 'GET',
    path: 'finance/accounts/:id/imports',
    summary: "List an account's imported statements, each with the bank's balance and the account's",
    access: 'transactions.index',
    addition,
    query: form(pagingFields),
    response: page(statementImport),
  }),
  undo: endpoint({
    ...common,
    addition,
    method: 'DELETE',
    path: 'finance/statements/:id',
    summary: 'Undo all that an import did',
    response: done,
  }),
  withdraw: endpoint({
    ...common,
    addition,
    path: 'finance/statements/withdrawals',
    summary: 'Undo imported rows that the bank has corrected, and remember them as ignored',
    body: form({ ids: v.pipe(idList(), v.nonEmpty('Escolha ao menos um lançamento')) }),
    response: done,
  }),
};
