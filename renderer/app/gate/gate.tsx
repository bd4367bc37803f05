import { Button, Loader } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { ModalsProvider } from '@mantine/modals';
import { isDataLoss } from '@shared/backups';
import { lazy, Suspense, type ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { openHelp } from '../../platform/help/open';
import { useAppState } from '../../stores/app-state';
import { changeSession } from '../../stores/ask';
import { Toasts } from '../../ui/notify';
import { PublicPage } from '../../ui/public-page';
import { useAction } from '../../ui/use-action';
import { CurrentConnection } from './current-connection';

const FirstRun = lazy(() => import('./first-run'));
const Recovery = lazy(() => import('./recovery'));
const RequiredEnrolment = lazy(() => import('./required-enrolment'));
const Setup = lazy(() => import('./setup'));

function Unreachable(): ReactNode {
  const problem = useAppState((state) => state.problem);
  const retry = useAction(() => changeSession('connection:retry'));
  return (
    <PublicPage title="Sem conexão com o servidor" lead={problem} footer={<CurrentConnection />}>
      <Button size="sm" loading={retry.running} onClick={() => retry.run()}>
        Tentar novamente
      </Button>
    </PublicPage>
  );
}

function Step(): ReactNode {
  const { known, connection, server, problem, capabilities, user } = useAppState();
  if (!known) return null;
  if (!connection) return <FirstRun />;
  if (isDataLoss(problem)) return <Recovery />;
  if (user) return user.must_enrol ? <RequiredEnrolment /> : <Outlet />;
  if (server === 'unreachable') return <Unreachable />;
  if (server === 'starting') {
    return (
      <PublicPage title={connection.mode === 'example' ? 'Preparando os dados de exemplo…' : 'Iniciando…'}>
        <Loader size="sm" type="dots" mx="auto" />
      </PublicPage>
    );
  }
  return capabilities?.needs_setup ? <Setup /> : <Outlet />;
}

/** Holds every route back until there is a server with an administrator. */
export function Gate(): ReactNode {
  useHotkeys([['F1', openHelp]], [], true);
  return (
    <ModalsProvider>
      <Suspense>
        <Step />
      </Suspense>
      <Toasts />
    </ModalsProvider>
  );
}
