import { formatTaxId, type Client } from '@shared/api/catalog/clients';
import { formatCep } from '@shared/domain/address';
import type { SheetColumn } from '../../platform/sheet';

export const CLIENT_COLUMNS: SheetColumn<Client>[] = [
  { header: 'Nome', width: 40, value: (client) => client.name },
  { header: 'Nome Fantasia', value: (client) => client.trading_name },
  { header: 'CNPJ', width: 20, value: formatTaxId },
  { header: 'Situação', width: 10, value: (client) => (client.active ? 'Ativo' : 'Inativo') },
  { header: 'Inscrição Estadual', width: 18, value: (client) => client.state_registration_number },
  { header: 'Inscrição Municipal', width: 18, value: (client) => client.city_registration_number },
  { header: 'Domínios de E-mail', value: (client) => client.email_domains },
  { header: 'CEP', width: 12, value: ({ address }) => address?.zip_code && formatCep(address.zip_code) },
  { header: 'Logradouro', value: ({ address }) => address?.street },
  { header: 'Número', width: 8, value: ({ address }) => address?.number },
  { header: 'Complemento', width: 16, value: ({ address }) => address?.complement },
  { header: 'Bairro', width: 18, value: ({ address }) => address?.neighborhood },
  { header: 'Cidade', width: 18, value: ({ address }) => address?.city },
  { header: 'UF', width: 6, value: ({ address }) => address?.state },
  { header: 'Notas', width: 40, value: (client) => client.notes },
];
