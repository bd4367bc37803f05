import { IMPORT_STATUSES } from '@shared/api/imports/imports';
import { IMPORT_KINDS } from '@shared/domain/import-fields';
import { HIDDEN, type Subjects } from '../platform/audit/vocabulary';

export const subjects: Subjects = {
  imports: {
    name: 'Importação',
    fields: {
      name: 'Arquivo importado',
      kind: { label: 'Conteúdo', values: IMPORT_KINDS },
      status: { label: 'Situação', values: IMPORT_STATUSES },
      imported: 'Registros importados',
      updated: 'Registros atualizados',
      skipped: 'Linhas que já existiam',
      refused: 'Linhas recusadas',
      people: 'Pessoas criadas',
      clients: 'Clientes criados',
      projects: 'Projetos criados',
      file_id: HIDDEN,
      settings: HIDDEN,
      total_rows: HIDDEN,
      progress: HIDDEN,
      counts: HIDDEN,
      error: HIDDEN,
      untracked_repeats: HIDDEN,
    },
  },
};
