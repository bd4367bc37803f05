import { OWN_COMPANY_ID } from '@shared/api/people/companies';
import { insertRecord, updateRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { exampleCnpj } from '../kit/helpers';

export async function fillCompanies(scope: Scope): Promise<void> {
  await updateRecord(scope, 'companies', OWN_COMPANY_ID, {
    name: 'Consultoria Exemplo Ltda.',
    title: 'Consultoria Exemplo',
    cnpj: exampleCnpj(0),
    primary_color: '#4f46e5',
    secondary_color: '#0ea5e9',
  });
  await insertRecord(scope, 'companies', {
    name: 'Exemplo Licenciamento de Software Ltda.',
    title: 'Exemplo Software',
    cnpj: exampleCnpj(35),
    primary_color: '#0f766e',
    secondary_color: '#f59e0b',
  });
}
