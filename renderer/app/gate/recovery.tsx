import { Button, Loader, Stack, Text } from '@mantine/core';
import type { BackupFile } from '@shared/backups';
import { useEffect, useState, type ReactNode } from 'react';
import { backupMoment, restore, restoreFromFile } from '../../platform/backups/restore';
import { useAppState } from '../../stores/app-state';
import { ask, changeSession } from '../../stores/ask';
import { PublicPage } from '../../ui/public-page';
import { useAction } from '../../ui/use-action';
import { CurrentConnection } from './current-connection';

export default function Recovery(): ReactNode {
  const problem = useAppState((state) => state.problem);
  const [latest, setLatest] = useState<BackupFile | null>();
  useEffect(() => void ask('backup:latest').then(setLatest, () => setLatest(null)), []);
  const fromLatest = useAction(restore);
  const fromFile = useAction(restoreFromFile);
  const retry = useAction(() => changeSession('connection:retry'));
  return (
    <PublicPage title="Não foi possível abrir os seus dados" lead={problem} footer={<CurrentConnection />}>
      <Stack gap={10}>
        {latest === undefined && <Loader size="sm" type="dots" mx="auto" />}
        {latest === null && <Text ta="center">Não há backup em bom estado na pasta de backups.</Text>}
        {latest && (
          <Button size="sm" loading={fromLatest.running} onClick={() => fromLatest.run(latest)}>
            Restaurar o backup de {backupMoment(latest)}
          </Button>
        )}
        <Button size="sm" variant="default" loading={fromFile.running} onClick={() => fromFile.run()}>
          Restaurar de um arquivo
        </Button>
        <Button size="sm" variant="default" loading={retry.running} onClick={() => retry.run()}>
          Tentar novamente
        </Button>
      </Stack>
    </PublicPage>
  );
}
