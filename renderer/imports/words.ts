import type { ImportCounts } from '@shared/api/imports/outcome';
import { counted, formatCount } from '@shared/domain/counts';
import type { ImportKind } from '@shared/domain/import-fields';

type Noun = [one: string, many: string];

const RECORDS: Record<ImportKind, Noun> = {
  hours: ['atividade', 'atividades'],
  clients: ['cliente', 'clientes'],
  contacts: ['contato', 'contatos'],
};

export const rowCount = (count: number): string => counted(count, 'linha', 'linhas');

export const recordCount = (kind: ImportKind, count: number): string => counted(count, ...RECORDS[kind]);

/** What is created besides the rows themselves; empty when nothing is. */
export function createdBesides({ people, clients, projects }: ImportCounts['created']): string {
  const parts = [
    people > 0 && counted(people, 'usuário inativo', 'usuários inativos'),
    clients > 0 && counted(clients, ...RECORDS.clients),
    projects > 0 && counted(projects, 'projeto', 'projetos'),
  ];
  return new Intl.ListFormat('pt-BR').format(parts.filter((part) => part !== false));
}

/** Numbered, because a file's headers may be empty or repeated. */
export const columnName = (header: string, position: number): string =>
  `${position + 1}. ${header || 'Sem título'}`;

/** What confirming does, for its button. */
export function confirmation(kind: ImportKind, { imported, updated = 0 }: ImportCounts): string {
  if (imported === 0) return updated > 0 ? `Atualizar ${recordCount(kind, updated)}` : 'Importar';
  return `Importar ${recordCount(kind, imported)}${updated > 0 ? ` e atualizar ${formatCount(updated)}` : ''}`;
}
