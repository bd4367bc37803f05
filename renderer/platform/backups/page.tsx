import { Stack } from '@mantine/core';
import { useAppState } from '@renderer/stores/app-state';
import { Page } from '@renderer/ui/page';
import type { ReactNode } from 'react';
import { LocalBackups } from './local-backups';
import { ServerBackups } from './server-backups';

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
