import { Button } from '@mantine/core';
import { ERRORS } from '@shared/api/core/errors';
import { IconBug, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCan } from '../stores/access';
import { Page } from '../ui/page';
import { PublicPage } from '../ui/public-page';
import { Empty } from '../ui/states';

export function NotFound(): ReactNode {
  const hasTimer = useCan('activities.timer');
  return (
    <PublicPage title="Oops! Página não encontrada" lead="O endereço não existe ou mudou de lugar.">
      <Button component={Link} to={hasTimer ? '/timer' : '/'} replace size="sm">
        {hasTimer ? 'Voltar para o Timer' : 'Voltar ao início'}
      </Button>
    </PublicPage>
  );
}

export function Forbidden(): ReactNode {
  return (
    <Page title="Sem permissão">
      <Empty
        icon={IconLock}
        title={ERRORS.FORBIDDEN}
        hint="Se precisar desta tela, peça acesso a um administrador."
      >
        <Button component={Link} to="/" variant="default">
          Voltar ao início
        </Button>
      </Empty>
    </Page>
  );
}

export function Crashed(): ReactNode {
  return (
    <div role="alert">
      <Empty
        icon={IconBug}
        title="Esta tela encontrou um problema"
        hint="O que já foi salvo está seguro, e o timer continua contando."
      >
        <Button variant="default" onClick={() => location.reload()}>
          Recarregar
        </Button>
      </Empty>
    </div>
  );
}
