import type { Link } from '../../core/records';
import { attachmentsIn } from '../../platform/files/attachments';

export const RECEIPTS: Link<'expense_files'> = {
  table: 'expense_files',
  owner: { table: 'expenses', column: 'expense_id' },
  column: 'file_id',
  field: 'attachments',
};

export const receipts = attachmentsIn(RECEIPTS);
