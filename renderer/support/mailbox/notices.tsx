import { Notice, NoticeAction } from '@renderer/ui/states';
import { IconMailOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { mailboxScreens } from './screens';
import { useMailboxHealth } from './use-health';

/** Above every screen, since nobody goes looking for mail that they do not know of. */
export function MailboxNotices(): ReactNode {
  const health = useMailboxHealth();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const settings = mailboxScreens.settings.to();
  if (!health?.failing || pathname === settings) return null;
  return (
    <Notice
      tone="warning"
      icon={IconMailOff}
      action={<NoticeAction onClick={() => void navigate(settings)}>Ver a causa</NoticeAction>}
    >
      A caixa de entrada não pôde ser lida. Os novos e-mails não estão virando tickets.
    </Notice>
  );
}
