import { Alert } from '@mantine/core';
import { isExposedAddress } from '@shared/client/server-address';
import { IconLockOpen } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAppState } from '../stores/app-state';

/** The pages before a session are those that send a password. */
export function PlainHttpWarning(): ReactNode {
  const { host, connection } = useAppState();
  const address = host === 'browser' ? location.origin : connection?.mode === 'remote' && connection.url;
  if (!address || !isExposedAddress(address)) return null;
  return (
    <Alert color="yellow" icon={<IconLockOpen size={16} />} title="Conexão sem criptografia">
      A senha vai trafegar aberta pela rede, e outras pessoas podem lê-la. Peça ao administrador um endereço
      https://.
    </Alert>
  );
}
