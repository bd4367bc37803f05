import type { Subjects } from '../audit/vocabulary';

export const subjects: Subjects = {
  backup_downloads: { name: 'Download de backup', fields: { name: 'Arquivo baixado' } },
};
