import { IconCloudOff, IconFlask, IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAppState } from '../../stores/app-state';
import { changeSession } from '../../stores/ask';
import { Notice, NoticeAction } from '../../ui/states';
import { useAction } from '../../ui/use-action';
import { signOut } from '../gate/interruption';

export function Banners(): ReactNode {
  const { server, problem, connection, capabilities } = useAppState();
  const retry = useAction(() => changeSession('connection:retry'));
  const leave = useAction(() => signOut('connection:leave'));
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
