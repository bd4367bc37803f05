import { TICKET_STATUS } from '@shared/api/support/tickets';

const { new: fresh, open, closed, onHold } = TICKET_STATUS;

/** The changes of status offered with a reply, by the ticket's current status. */
export const MOVES: Record<number, { to: number; label: string }[]> = {
  [fresh]: [
    { to: open, label: 'Enviar e abrir' },
    { to: closed, label: 'Enviar e fechar' },
  ],
  [open]: [
    { to: onHold, label: 'Enviar e colocar em espera' },
    { to: closed, label: 'Enviar e fechar' },
  ],
  [closed]: [{ to: open, label: 'Enviar e reabrir' }],
  [onHold]: [
    { to: fresh, label: 'Enviar e reabrir' },
    { to: closed, label: 'Enviar e fechar' },
  ],
};
