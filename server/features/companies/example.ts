import { OWN_COMPANY_ID } from '@shared/api/companies';
import { updateRecord } from '../../core/records';
import { exampleCnpj, type ExampleStep } from '../../example/kit';

export const example: ExampleStep = {
  order: 5,
  async fill(scope) {
    await updateRecord(scope, 'companies', OWN_COMPANY_ID, {
      name: 'Consultoria Exemplo Ltda.',
      title: 'Consultoria Exemplo',
      cnpj: exampleCnpj(0),
    });
  },
};
