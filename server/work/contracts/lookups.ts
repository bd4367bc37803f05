import { lookupList } from '../../platform/lookups/declaration';

export const contractTypes = lookupList({
  table: 'contract_types',
  title: 'Tipos de contrato',
  area: 'Clientes e projetos',
});
