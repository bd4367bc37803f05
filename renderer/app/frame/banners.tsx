import { IconClockExclamation, IconCloudOff, IconFlask, IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { MailboxNotices } from '../../support/mailbox/notices';
import { BacklogNotice } from '../../work/backlog/notice';
import { useAppState } from '../../stores/app-state';
import { changeSession } from '../../stores/ask';
import { useTimer } from '../../stores/timer';
import { Notice, NoticeAction } from '../../ui/states';
import { useAction } from '../../ui/use-action';

export function Banners(): ReactNode {
  const { server, problem, connection, capabilities } = useAppState();
  const retry = useAction(() => changeSession('connection:retry'));
  const leave = useAction(() => changeSession('connection:leave'));
  const hasRefusedHours = useTimer(({ unsent }) => unsent.some(({ refusal }) => refusal !== null));
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const isOwnExample = connection?.mode === 'example';
  return (
    <>
      {(isOwnExample || Boolean(capabilities?.example_accounts.length)) && (
        <Notice
          icon={IconFlask}
          tone="accent"
          action={isOwnExample && <NoticeAction onClick={leave.run}>Sair do exemplo</NoticeAction>}
        >
          Dados de exemplo: tudo aqui é fictício.
        </Notice>
      )}
      {hasRefusedHours && pathname !== '/timer' && (
        <Notice
          tone="warning"
          icon={IconClockExclamation}
          action={<NoticeAction onClick={() => void navigate('/timer')}>Resolver</NoticeAction>}
        >
          O servidor recusou horas do timer. Elas continuam guardadas neste computador.
        </Notice>
      )}
      <MailboxNotices />
      <BacklogNotice />
      {server === 'starting' && <Notice icon={IconRefresh}>Conectando ao servidor…</Notice>}
      {server === 'unreachable' && (
        <Notice
          tone="warning"
          icon={IconCloudOff}
          action={
            <NoticeAction onClick={retry.run}>
              {retry.running ? 'Tentando…' : 'Tentar novamente'}
            </NoticeAction>
          }
        >
          {problem ?? 'Sem conexão com o servidor.'}
        </Notice>
      )}
    </>
  );
}
