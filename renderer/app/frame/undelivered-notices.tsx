import { CloseButton } from '@mantine/core';
import type { UndeliveredNotice } from '@shared/ipc';
import { IconBell } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import { host } from '../../host';
import { Notice, NoticeAction } from '../../ui/states';

/** The notifications that the system refused, one at a time and newest first. A browser has none. */
export function UndeliveredNotices(): ReactNode {
  const [notices, setNotices] = useState<UndeliveredNotice[]>([]);
  useEffect(() => {
    void host.invoke('desktop:notices').then((reply) => reply.ok && setNotices(reply.value));
    return host.on('desktop:notices', setNotices);
  }, []);
  const newest = notices.at(-1);
  if (!newest) return null;
  const close = (opens: boolean): void => void host.invoke('desktop:close-notice', { id: newest.id, opens });
  const actions = (
    <>
      <NoticeAction onClick={() => close(true)}>Abrir</NoticeAction>
      <CloseButton size="sm" aria-label="Dispensar a notificação" onClick={() => close(false)} />
    </>
  );
  return (
    <Notice icon={IconBell} action={actions}>
      <strong>{newest.title}</strong> · {newest.body.replaceAll('\n', ' · ')}
      {notices.length > 1 && ` (e mais ${notices.length - 1})`}
    </Notice>
  );
}
