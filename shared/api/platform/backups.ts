import { endpoint } from '../core/endpoint';
import { exportedFile } from '../core/replies';

export const backups = {
  download: endpoint({
    method: 'POST',
    path: 'backups',
    summary: 'Make a backup of everything, and get a short-lived link to it',
    access: 'backups.manage',
    addition: 'backups',
    response: exportedFile,
  }),
};
