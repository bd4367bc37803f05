import type { Link } from '../../core/records';
import { attachmentsIn } from '../../platform/files/attachments';

export const ACTIVITY_FILES: Link<'activity_files'> = {
  table: 'activity_files',
  owner: { table: 'activities', column: 'activity_id' },
  column: 'file_id',
  field: 'attachments',
};

export const { attachFiles, detachFile, loadAttachments } = attachmentsIn(ACTIVITY_FILES);
