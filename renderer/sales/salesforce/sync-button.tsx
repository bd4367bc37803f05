import { Button, Group, Stack, Text } from '@mantine/core';
import { useCan, usePasses } from '@renderer/stores/access';
import { failureOf } from '@renderer/stores/ask';
import { Dialog } from '@renderer/ui/dialog';
import { notify, notifyFailure } from '@renderer/ui/notify';
import { useWrite } from '@renderer/ui/writing/use-write';
import type { Failure } from '@shared/api/core/request';
import {
  NOT_CONFIGURED,
  salesforce,
  salesforceSync,
  STILL_RUNNING,
  SYNCED,
  type SyncKind,
  type Tally,
} from '@shared/api/sales/salesforce';
import type { Write } from '@shared/client/writing/types';
import { IconCloudDownload } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { salesforceScreens } from './screens';
import { Summary, SyncProgress } from './sync-report';

type View = 'progress' | { summary: Tally[] } | { failure: Failure };

async function syncToTheEnd(write: Write, kind: SyncKind): Promise<Tally[] | undefined> {
  for (;;) {
    try {
      // Another server may answer with no body.
      return (await write(salesforceSync[kind], {}))?.summary;
    } catch (error) {
      if (failureOf(error).code !== STILL_RUNNING) throw error;
    }
  }
}

export default function SyncButton({ resource }: { resource: string }): ReactNode {
  const hasSalesCall = useCan(salesforceSync.sales);
  const hasProgress = useCan(salesforce.progress);
  const maySetUp = usePasses(salesforceScreens.settings);
  const kind = resource === 'sales' && !hasSalesCall ? 'opportunities' : (resource as SyncKind);
  const [view, setView] = useState<View | null>(null);
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => setView(null);

  const sync = useWrite(async ({ write }) => {
    if (hasProgress) setView('progress');
    try {
      const summary = await syncToTheEnd(write, kind);
      notify('success', SYNCED[kind]);
      setView(summary ? { summary } : null);
    } catch (error) {
      if (button.current) setView({ failure: failureOf(error) });
      else notifyFailure(error);
    }
  });

  const failure = view && view !== 'progress' && 'failure' in view ? view.failure : null;
  return (
    <>
      <Button
        ref={button}
        variant="default"
        leftSection={<IconCloudDownload size={15} />}
        loading={sync.running}
        onClick={() => sync.run()}
      >
        Sincronizar
      </Button>
      {view && (
        <Dialog title="Sincronização com o Salesforce" width={560} onClose={close}>
          <Stack>
            {view === 'progress' ? <SyncProgress /> : 'summary' in view && <Summary tallies={view.summary} />}
            {failure && <Text role="alert">{failure.message}</Text>}
            <Group justify="flex-end" gap="xs">
              <Button variant="default" data-autofocus onClick={close}>
                Fechar
              </Button>
              {failure && maySetUp && (
                <Button
                  component={Link}
                  to={salesforceScreens.settings.to()}
                  variant={failure.code === NOT_CONFIGURED ? 'filled' : 'default'}
                >
                  Abrir as configurações
                </Button>
              )}
            </Group>
          </Stack>
        </Dialog>
      )}
    </>
  );
}
