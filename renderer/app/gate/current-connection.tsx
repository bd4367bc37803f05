import type { Connection } from '@shared/ipc';
import type { ReactNode } from 'react';
import { useAppState } from '../../stores/app-state';
import { changeSession } from '../../stores/ask';
import { NoticeAction } from '../../ui/states';
import { useAction } from '../../ui/use-action';

function describe(connection: Connection): string {
  if (connection.mode === 'remote') return connection.url;
  return connection.mode === 'local' ? 'Dados neste computador' : 'Dados de exemplo';
}

/** Where the data is, and the way back to that choice. A browser has only the server that served it. */
export function CurrentConnection(): ReactNode {
  const { host, connection } = useAppState();
  const leave = useAction(() => changeSession('connection:leave'));
  if (host === 'browser' || !connection) return null;
  return (
    <>
      <span>{describe(connection)}</span>
      <NoticeAction onClick={() => leave.run()}>Trocar de servidor</NoticeAction>
    </>
  );
}
