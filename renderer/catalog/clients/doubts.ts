import { alreadyListed } from '@renderer/ui/form/doubts';
import { clients } from '@shared/api/catalog/clients';

export const SAME_NAME = alreadyListed(clients.list, ['name'], 'Já existe um cliente com este nome');
export const SAME_CNPJ = alreadyListed(clients.list, ['cnpj'], 'Já existe um cliente com este CNPJ');
export const SAME_CPF = alreadyListed(clients.list, ['cpf'], 'Já existe um cliente com este CPF');
