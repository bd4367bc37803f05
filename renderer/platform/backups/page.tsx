import { Button, Stack } from '@mantine/core';
import { useAppState } from '@renderer/stores/app-state';
import { call } from '@renderer/stores/call';
import { download } from '@renderer/ui/files/download';
import { Page } from '@renderer/ui/page';
import { Section } from '@renderer/ui/record/section';
import { useAction } from '@renderer/ui/use-action';
import { backups } from '@shared/api/platform/backups';
import type { ReactNode } from 'react';
import { Setting } from '../preferences/setting';
import { LocalBackups } from './local-backups';

function ServerBackups({ isExample }: { isExample: boolean }): ReactNode {
  const save = useAction(() => download(() => call(backups.download, {})));
  return (
    <Section title={isExample ? 'Dados de exemplo' : 'Servidor da equipe'}>
      <Setting
        title="Baixar um backup"
        hint="Um só arquivo com os dados, os anexos e as chaves. Guarde-o em lugar seguro."
      >
        <Button loading={save.running} onClick={() => save.run()}>
          Baixar backup
        </Button>
      </Setting>
      <Setting
        title="Restaurar"
        hint={
          isExample
            ? 'O backup diário e a restauração valem para os seus dados, em “Usar neste computador”.'
            : 'Quem administra o servidor deve pará-lo e executar: expediente-server restore ARQUIVO'
        }
      >
        {null}
      </Setting>
    </Section>
  );
}

export default function BackupPage(): ReactNode {
  const mode = useAppState((state) => state.connection?.mode);
  return (
    <Page>
      <Stack gap={26} w="100%" maw={828} mx="auto" px="var(--gutter)" py={32}>
        {mode === 'local' ? <LocalBackups /> : <ServerBackups isExample={mode === 'example'} />}
      </Stack>
    </Page>
  );
}
