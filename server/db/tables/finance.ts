import type { Generated } from 'kysely';
import type { Day } from '@shared/domain/calendar';
import type { TransactionKind } from '@shared/domain/finance';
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
  };
  transaction_files: { transaction_id: number; file_id: number };
  /** Money that moved. `amount` is negative when it left the account. */
  settlements: RecordColumns & { transaction_id: number; account_id: number; date: Day; amount: number };
  /** A row of a bank statement that was dealt with. */
  statement_rows: {
    account_id: number;
    date: Day;
    amount: number;
    fitid: string;
    occurrence: number;
    /** Null when the row was ignored. Undoing the settlement deletes the row, which can then be imported anew. */
    settlement_id: number | null;
  };
}
