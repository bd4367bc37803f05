import { Button } from '@mantine/core';
import type { Slots } from '@renderer/routing/slots';
import { useOffers } from '@renderer/stores/access';
import { startTimer, stopTimer, useTimer } from '@renderer/stores/timer';
import { ignoreSecondClick } from '@renderer/ui/second-click';
import { useAction } from '@renderer/ui/use-action';
import { workOnTicket } from '@shared/timer/tickets';
import { IconPlayerPlayFilled, IconPlayerStopFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export default function TicketTimer({ ticket }: Slots['ticket.actions']): ReactNode {
  const isRunning = useTimer(({ running }) => running?.work.ticket_id === ticket.id);
  const toggle = useAction(() => (isRunning ? stopTimer() : startTimer(workOnTicket(ticket))));
  const Symbol = isRunning ? IconPlayerStopFilled : IconPlayerPlayFilled;
  return (
    useOffers('ticket-timer') && (
      <Button
        variant="default"
        leftSection={<Symbol size={14} />}
        loading={toggle.running}
        onClickCapture={ignoreSecondClick}
        onClick={() => toggle.run()}
      >
        {isRunning ? 'Parar' : 'Iniciar timer'}
      </Button>
    )
  );
}
