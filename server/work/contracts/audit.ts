import { CONTRACT_PERIODS } from '@shared/domain/contract-cycle';
import type { FieldWords, Subjects } from '../../platform/audit/vocabulary';

const quota: FieldWords = { label: 'Quantidade de horas', kind: 'duration' };
const period: FieldWords = { label: 'Periodicidade', values: CONTRACT_PERIODS };

export const subjects: Subjects = {
  contracts: {
    name: 'Contrato',
    path: 'contracts',
    fields: {
      start_date: { label: 'Início', kind: 'day' },
      finish_date: { label: 'Fim', kind: 'day' },
      period,
      period_since: { label: 'Ciclos contados desde', kind: 'day' },
      sla_policy_id: 'Política de SLA',
      prorate: { label: 'Proporcional', kind: 'flag' },
      quota,
    },
  },
  contract_quotas: {
    name: 'Mudança de horas de contrato',
    fields: { starts_on: { label: 'A partir de', kind: 'day' }, quota, period },
  },
  contract_types: { name: 'Tipo de contrato' },
};
