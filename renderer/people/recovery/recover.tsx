import { Anchor, Code, Stack, Text } from '@mantine/core';
import classes from '@renderer/app/gate/gate.module.css';
import { useCan } from '@renderer/stores/access';
import { useAppState } from '@renderer/stores/app-state';
import { useQuery } from '@renderer/stores/queries';
import { PublicPage } from '@renderer/ui/public-page';
import { Pending } from '@renderer/ui/states';
import { recovery } from '@shared/api/people/recovery';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { ResetAsOwner, ResetByMail } from './forms';

function WhomToAsk({ hasCommand }: { hasCommand?: boolean }): ReactNode {
  return (
    <Stack gap="sm">
      <Text size="sm">
        A recuperação por e-mail não está disponível neste servidor. Peça ao administrador da sua empresa que
        defina uma nova senha para você.
      </Text>
      {hasCommand && (
        <>
          <Text size="sm" c="dimmed">
            Se você é o administrador, execute no computador que guarda os dados:
          </Text>
          <Code block style={{ whiteSpace: 'pre-wrap' }}>
            expediente-server reset-password --data PASTA --email SEU_EMAIL
          </Code>
        </>
      )}
    </Stack>
  );
}

function BestWay(): ReactNode {
  const query = useQuery(recovery.options, {});
  const runsServer = useAppState(
    ({ host, connection }) => host === 'desktop' && connection?.mode !== 'remote',
  );
  if (!query.data) return <Pending query={query} lines={3} />;
  if (query.data.by_owner && runsServer) return <ResetAsOwner />;
  return query.data.by_mail ? <ResetByMail /> : <WhomToAsk hasCommand />;
}

export default function RecoverPassword(): ReactNode {
  const signedIn = useAppState((state) => state.user !== null);
  const offered = useCan(recovery.options);
  if (signedIn) return <Navigate replace to="/profile" />;
  const back = (
    <Anchor component={Link} to="/login" size="sm">
      Voltar para o login
    </Anchor>
  );
  return (
    <PublicPage title="Recuperar Senha" footer={back}>
      <div className={classes.card}>{offered ? <BestWay /> : <WhomToAsk />}</div>
    </PublicPage>
  );
}
