import type { Removals } from '@shared/api/imports/imports';
import type { ImportCounts } from '@shared/api/imports/outcome';
import { counted, formatCount } from '@shared/domain/counts';
import type { ImportKind } from '@shared/domain/import-fields';

type Noun = [one: string, many: string];

const RECORDS: Record<ImportKind, Noun> = {
  hours: ['atividade', 'atividades'],
  clients: ['cliente', 'clientes'],
  contacts: ['contato', 'contatos'],
  contracts: ['contrato', 'contratos'],
  receivables: ['conta a receber', 'contas a receber'],
  payables: ['conta a pagar', 'contas a pagar'],
  tickets: ['ticket', 'tickets'],
};

export const rowCount = (count: number): string => counted(count, 'linha', 'linhas');

export const recordCount = (kind: ImportKind, count: number): string => counted(count, ...RECORDS[kind]);

function listRecords({
  activities,
  tickets,
  contacts,
  users,
  clients,
  projects,
  ...billing
}: Partial<Removals>): string {
  const parts = [
    activities && counted(activities, ...RECORDS.hours),
    tickets && counted(tickets, ...RECORDS.tickets),
    billing.transactions && counted(billing.transactions, 'transação', 'transações'),
    billing.contracts && counted(billing.contracts, ...RECORDS.contracts),
    billing.contract_prices && `os preços de ${counted(billing.contract_prices, ...RECORDS.contracts)}`,
    contacts && counted(contacts, ...RECORDS.contacts),
    users && counted(users, 'usuário inativo', 'usuários inativos'),
    clients && counted(clients, ...RECORDS.clients),
    projects && counted(projects, 'projeto', 'projetos'),
  ];
  return new Intl.ListFormat('pt-BR').format(parts.filter((part) => typeof part === 'string'));
}

/** What is created besides the rows themselves; empty when nothing is. */
export const createdBesides = ({ people, clients, projects }: ImportCounts['created']): string =>
  listRecords({ users: people, clients, projects });

export const removedRecords = (removals: Removals): string => listRecords(removals) || 'nenhum registro';

/** Numbered, because a file's headers may be empty or repeated. */
export const columnName = (header: string, position: number): string =>
  `${position + 1}. ${header || 'Sem título'}`;

/** What confirming does, for its button. */
export function confirmation(kind: ImportKind, { imported, updated = 0 }: ImportCounts): string {
  if (imported === 0) return updated > 0 ? `Atualizar ${recordCount(kind, updated)}` : 'Importar';
  return `Importar ${recordCount(kind, imported)}${updated > 0 ? ` e atualizar ${formatCount(updated)}` : ''}`;
}
