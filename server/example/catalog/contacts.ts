import { insertRecord } from '../../core/records';
import { backThen, type ExampleStep } from '../kit';

const CONTACTS = [
  ['Fulana de Tal', 'fulana', 'Aprova as horas do mês.'],
  ['Beltrano Modelo', 'beltrano', 'Prefere ligações pela manhã.'],
  ['Sicrana Exemplo', 'sicrana', 'Recebe as notas fiscais.'],
  ['Fulano Amostra', 'fulano', null],
  ['Beltrana Hipótese', 'beltrana', 'Responde pela área de TI.'],
  ['Sicrano Faz de Conta', 'sicrano', null],
] as const;

export const example: ExampleStep = {
  order: 22,
  async fill(scope) {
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
  },
};
