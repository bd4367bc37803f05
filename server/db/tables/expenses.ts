import type { Generated } from 'kysely';
import type { Day } from '@shared/domain/calendar';
import type { Bit, RecordColumns } from './index';

/** Its client is not stored: it is its ticket's or its project's. */
export interface ExpenseColumns extends RecordColumns {
  user_id: number;
  type_id: number;
  center_id: number;
  description: string;
  day: Day;
  /** Cents, also when it comes from a distance. */
  amount: number;
  /** Hundredths of a kilometre. */
  distance: number | null;
  /** Cents a kilometre, as the type had it then. */
  fare: number | null;
  refundable: Generated<Bit>;
  /** On an activity, these two are the activity's, or what they were when it was reimbursed. */
  project_id: number | null;
  ticket_id: number | null;
  activity_id: number | null;
  /** The payable that pays it back. */
  reimbursement_id: number | null;
  /** Set while it is back with its owner. */
  return_reason: string | null;
}

declare module './index' {
  interface Tables {
    expense_centers: LookupColumns & { abbrev: string };
    /** `fare` is cents a kilometre. */
    expense_types: RecordColumns & { name: string; active: Generated<Bit>; fare: number | null };
    expenses: ExpenseColumns;
    expense_files: { expense_id: number; file_id: number };
  }
}
