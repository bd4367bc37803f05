import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { backThen } from '../kit/helpers';

const CONTACTS = [
  ['Fulana de Tal', 'fulana', 'Aprova as horas do mês.'],
  ['Beltrano Modelo', 'beltrano', 'Prefere ligações pela manhã.'],
  ['Sicrana Exemplo', 'sicrana', 'Recebe as notas fiscais.'],
  ['Fulano Amostra', 'fulano', null],
  ['Beltrana Hipótese', 'beltrana', 'Responde pela área de TI.'],
  ['Sicrano Faz de Conta', 'sicrano', null],
] as const;

export async function fillContacts(scope: Scope): Promise<void> {
  const clients = await scope.db
    .selectFrom('clients')
    .select(['id', 'email_domains'])
    .orderBy('id')
    .execute();
  for (const [index, [display_name, mailbox, notes]] of CONTACTS.entries()) {
    const client = clients[index];
    await insertRecord(backThen(scope, 80 - index * 9), 'contacts', {
      display_name,
      email: `${mailbox}@${client?.email_domains ?? 'contato.example'}`,
      phone_main: `(00) 3000-010${index}`,
      phone_mobile: notes && `(00) 90000-020${index}`,
      notes,
      client_id: client?.id,
    });
  }
}
