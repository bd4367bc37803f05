import type { ReactNode } from 'react';
import { describeConnection, useAppState } from '../../stores/app-state';
import { changeSession } from '../../stores/ask';
import { NoticeAction } from '../../ui/states';
import { useAction } from '../../ui/use-action';

/** Where the data is, and the way back to that choice. A browser has only the server that served it. */
export function CurrentConnection(): ReactNode {
  const { host, connection } = useAppState();
  const leave = useAction(() => changeSession('connection:leave'));
  if (host === 'browser' || !connection) return null;
  return (
    <>
      <span>{describeConnection(connection)}</span>
      <NoticeAction onClick={() => leave.run()}>Trocar de servidor</NoticeAction>
    </>
  );
}
