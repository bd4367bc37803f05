import { useCan } from '@renderer/stores/access';
import { useHasAdditions } from '@renderer/stores/app-state';
import { useQuery } from '@renderer/stores/queries';
import { listLink } from '@renderer/ui/list/list-link';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { mailbox } from '@shared/api/mailbox';
import { counted } from '@shared/domain/counts';
import { IconMailOff, IconMailQuestion } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { mailboxScreens } from './screens';

/** Above every screen, since nobody goes looking for mail that they do not know of. */
export function MailboxNotices(): ReactNode {
  const allowed = useCan(mailbox.health);
  const available = useHasAdditions();
  const { data } = useQuery(mailbox.health, allowed && available ? {} : null, { refreshMs: 60_000 });
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const [settings, messages] = [mailboxScreens.settings.to(), mailboxScreens.messages.to()];
  if (!data) return null;
  return (
    <>
      {data.failing && pathname !== settings && (
        <Notice
          tone="warning"
          icon={IconMailOff}
          action={<NoticeAction onClick={() => void navigate(settings)}>Ver a causa</NoticeAction>}
        >
          A caixa de entrada não pôde ser lida. Os novos e-mails não estão virando tickets.
        </Notice>
      )}
      {data.waiting > 0 && pathname !== messages && (
        <Notice
          icon={IconMailQuestion}
          action={
            <NoticeAction
              onClick={() => void navigate(listLink(mailboxScreens.messages, { status: 'waiting' }, null))}
            >
              Revisar
            </NoticeAction>
          }
        >
          {counted(data.waiting, 'e-mail aguarda revisão.', 'e-mails aguardam revisão.')}
        </Notice>
      )}
    </>
  );
}
