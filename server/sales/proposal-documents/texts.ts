import type { Opportunity } from '@shared/api/sales/opportunities';
import type { Proposal } from '@shared/api/sales/proposals';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { SignedInScope } from '../../core/scope';
import { senderName } from '../../platform/mail/settings';
import type { TextDeclaration, TextValues } from '../../platform/texts/declarations';

export interface Offer {
  opportunity: Opportunity;
  proposal: Proposal;
}

const name = 'Proposta enviada ao cliente';

const placeholders = {
  proposta: { label: 'Número da proposta', example: '87' },
  oportunidade: { label: 'Título da oportunidade', example: 'Suporte ao ERP' },
  cliente: { label: 'Nome do cliente', example: 'Metalúrgica Modelo' },
  contato: { label: 'Nome do contato', example: 'Bruno Fictício' },
  valor: { label: 'Valor total', example: 'R$ 36.000,00' },
  validade: { label: 'Último dia da validade', example: '31/03/2027' },
  vendedor: { label: 'Nome do vendedor', example: 'Ana Exemplo' },
  empresa: { label: 'Nome da sua empresa', example: 'Exemplo Serviços' },
};

export const texts: TextDeclaration[] = [
  { kind: 'pdf', slug: 'proposal', name, placeholders },
  { kind: 'email', slug: 'proposal', name, placeholders },
];

export const sellerName = ({ actor }: SignedInScope, { manager }: Opportunity): string =>
  manager?.user.name ?? actor.name;

export const offerTextValues = async (
  scope: SignedInScope,
  { opportunity, proposal }: Offer,
): Promise<TextValues> => ({
  proposta: String(proposal.id),
  oportunidade: opportunity.title,
  cliente: opportunity.client?.name ?? opportunity.company_name,
  contato: opportunity.contact_name,
  valor: formatMoney(proposal.amount, proposal.currency),
  validade: proposal.valid_until && formatDay(proposal.valid_until),
  vendedor: sellerName(scope, opportunity),
  empresa: await senderName(scope),
});
