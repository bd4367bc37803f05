import { useCan } from '@renderer/stores/access';
import { useUser } from '@renderer/stores/app-state';
import { useQuery } from '@renderer/stores/queries';
import { ticketCopies } from '@shared/api/support/ticket-copies';

const names = new Intl.ListFormat('pt-BR');

/** Says who gets a public reply. */
export function useRecipientsHint(id: number): string {
  const me = useUser();
  const { data } = useQuery(ticketCopies.list, useCan(ticketCopies.list) ? { params: { id } } : null);
  if (!data) return 'O cliente vê esta resposta';
  if (!data.sending) return 'O cliente vê esta resposta no ticket. O envio de e-mails está desligado';
  const mailed = [data.requester, ...data.data].filter((person) => person.mailed && person.id !== me?.id);
  return mailed.length === 0
    ? 'O cliente vê esta resposta no ticket, mas ninguém dele a recebe por e-mail'
    : `O cliente vê esta resposta. Vai por e-mail para ${names.format(mailed.map(({ name }) => name))}`;
}
