import { Button, Tooltip } from '@mantine/core';
import { listLink } from '@renderer/ui/list/list-link';
import { counted } from '@shared/domain/counts';
import { IconMailQuestion } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { mailboxScreens } from './screens';
import { useMailboxHealth } from './use-health';

export default function WaitingCount(): ReactNode {
  const waiting = useMailboxHealth()?.waiting;
  if (!waiting) return null;
  const label = counted(waiting, 'e-mail aguarda revisão', 'e-mails aguardam revisão');
  return (
    <Tooltip label={label}>
      <Button
        component={Link}
        to={listLink(mailboxScreens.messages, { status: 'waiting' }, null)}
        aria-label={label}
        variant="default"
        flex="none"
        px={8}
        leftSection={<IconMailQuestion size={16} />}
      >
        {waiting}
      </Button>
    </Tooltip>
  );
}
