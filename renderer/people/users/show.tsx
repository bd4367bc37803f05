import { formatMoment } from '@renderer/stores/clock';
import { ActiveBadge } from '@renderer/ui/badges';
import { RecordLink } from '@renderer/ui/links';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { users } from '@shared/api/people/users';
import type { ReactNode } from 'react';
import { clientScreens } from '../../catalog/clients/screens';
import { roleScreens } from '../roles/screens';
import { userScreens } from './screens';

export default function UserShow(): ReactNode {
  const record = useRecord(users, userScreens, { removedMessage: 'Usuário Removido' });
  const user = record.data;
  if (!user) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={user.name}
      subtitle={<ActiveBadge active={user.active} />}
      facts={
        <>
          <Fact label="E-mail">{user.email}</Fact>
          <Fact label="Username">{user.username}</Fact>
          <Fact label="Perfil">
            <RecordLink screen={roleScreens.show} record={user.role} />
          </Fact>
          <Fact label="Cliente">
            {user.client ? (
              <RecordLink screen={clientScreens.show} record={user.client} />
            ) : (
              'Usuário interno'
            )}
          </Fact>
          {user.two_factor !== undefined && (
            <Fact label="Verificação em duas etapas">{user.two_factor ? 'Ativada' : 'Desativada'}</Fact>
          )}
          <Fact label="Criado em">{formatMoment(user.created_at)}</Fact>
          <Fact label="Última Alteração">{formatMoment(user.updated_at)}</Fact>
        </>
      }
    />
  );
}
