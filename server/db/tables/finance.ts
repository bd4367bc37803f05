import type { Generated } from 'kysely';
import type { Day } from '@shared/domain/calendar';
import type { TransactionKind } from '@shared/domain/finance';
import type { Frequency } from '@shared/domain/recurrence';
import type { TransactionOrigin } from '@shared/domain/transaction-origins';
import type { Bit, RecordColumns } from './columns';

export interface FinanceTables {
  account_types: RecordColumns & { name: string };
  accounts: RecordColumns & {
    name: string;
    type_id: number;
    company_id: number;
    bank: string | null;
    bank_agency: string | null;
    bank_account: string | null;
    description: string | null;
    active: Generated<Bit>;
    opening_balance: Generated<number>;
  };
  category_groups: RecordColumns & { name: string; description: string | null };
  categories: RecordColumns & { name: string; description: string | null; category_id: number };
  transactions: RecordColumns & {
    kind: TransactionKind;
    description: string;
    /** Positive, whichever the kind. */
    amount: number;
    /** The size of its settlements, kept here so that a constraint can refuse paying twice. */
    settled: Generated<number>;
    due_date: Day;
    account_id: number;
    category_id: number | null;
    client_id: number | null;
    provider_id: number | null;
    /** A JSON array of texts. */
    labels: string;
    notes: string | null;
    installment: Generated<number>;
    installments: Generated<number>;
    origin: Generated<TransactionOrigin>;
    sale_id: number | null;
    order_id: number | null;
    /** Who is paid back, on a reimbursement. */
    user_id: number | null;
    /** A transfer is a settled payable and a settled receivable, each naming the other here. */
    transfer_id: number | null;
    recurrence_id: number | null;
    /** What its whole sale or order came to in reais, when it was billed. */
    billed_total: number | null;
  };
  transaction_files: { transaction_id: number; file_id: number };
  /** Money that moved. `amount` is negative when it left the account. */
  settlements: RecordColumns & { transaction_id: number; account_id: number; date: Day; amount: number };
  recurrences: RecordColumns & {
    kind: TransactionKind;
    description: string;
    amount: number;
    account_id: number;
    category_id: number | null;
    client_id: number | null;
    provider_id: number | null;
    frequency: Frequency;
    starts_on: Day;
    ends_on: Day | null;
    /** How many of its due dates have had their transaction. */
    made: Generated<number>;
  };
  statement_imports: RecordColumns & {
    account_id: number;
    file_name: string | null;
    first_day: Day;
    last_day: Day;
    bank_balance: number | null;
    balance_date: Day | null;
  };
  /** A row of a bank statement that was dealt with. One with no link was ignored. */
  statement_rows: {
    id: Generated<number>;
    account_id: number;
    date: Day;
    amount: number;
    fitid: string;
    occurrence: number;
    /** These three are null in the rows that 0.1.0 imported. */
    import_id: number | null;
    description: string | null;
    wording: string | null;
  };
  /** A row's settlements add up to it. */
  statement_links: {
    settlement_id: number;
    row_id: number;
    /** The row took over a typed settlement, settled an open transaction, or made the transaction too. */
    effect: 'claimed' | 'settled' | 'created' | 'difference';
    /** Where a claimed settlement was, so that undoing can put it back. */
    typed_date: Day | null;
    typed_account_id: number | null;
  };
}
