import { Button, Group, Loader, Progress, Stack } from '@mantine/core';
import { randomUuid } from '@shared/client/uuid';
import type { SaveOutcome } from '@shared/ipc';
import { IconCircleCheck } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { host } from '../../host';
import { ask } from '../../stores/ask';
import { notify, notifyFailure } from '../notify';

/** Longer than other toasts, because it asks something. */
const OFFER_MS = 15_000;

type Source = { url: string; name?: string } | { text: string; name: string };

function Transfer({ downloadId, onCancel }: { downloadId: string; onCancel: () => void }): ReactNode {
  const [progress, setProgress] = useState<{ name: string; received: number; total: number | null }>();
  useEffect(
    () => host.on('download:progress', (event) => event.downloadId === downloadId && setProgress(event)),
    [downloadId],
  );
  return (
    <Group wrap="nowrap">
      <Stack gap={6} miw={170}>
        {progress ? `Baixando ${progress.name}` : 'Preparando o arquivo…'}
        {progress?.total ? (
          <Progress size="xs" aria-label="Progresso" value={(100 * progress.received) / progress.total} />
        ) : null}
      </Stack>
      <Button variant="default" flex="none" onClick={onCancel}>
        Cancelar
      </Button>
    </Group>
  );
}

function Saved({
  downloadId,
  name,
  canOpen,
}: {
  downloadId: string;
  name: string;
  canOpen: boolean;
}): ReactNode {
  const act = (channel: 'download:open' | 'download:reveal') => (): void => {
    toast.dismiss(downloadId);
    ask(channel, { downloadId }).catch(notifyFailure);
  };
  return (
    <Stack gap={8} style={{ overflowWrap: 'anywhere' }}>
      Arquivo salvo: {name}
      <Group gap="xs">
        {canOpen && <Button onClick={act('download:open')}>Abrir</Button>}
        <Button variant="default" onClick={act('download:reveal')}>
          Mostrar na pasta
        </Button>
      </Group>
    </Stack>
  );
}

/** Saves a file where the user chooses, with progress, a way to cancel, and then the offer to open it. */
export async function download(prepare: () => Promise<Source> | Source): Promise<void> {
  const downloadId = randomUuid();
  const cancelled = Promise.withResolvers<null>();
  const cancel = (): void => {
    cancelled.resolve(null);
    void host.invoke('download:cancel', { downloadId });
  };
  toast(<Transfer downloadId={downloadId} onCancel={cancel} />, {
    id: downloadId,
    duration: Infinity,
    icon: <Loader size={16} />,
  });

  let outcome: SaveOutcome = { state: 'cancelled' };
  try {
    const source = await Promise.race([prepare(), cancelled.promise]);
    if (source && 'url' in source) outcome = await ask('download:url', { downloadId, ...source });
    else if (source) outcome = await ask('download:text', { downloadId, ...source });
  } finally {
    if (outcome.state !== 'saved') toast.remove(downloadId);
  }

  if (outcome.state === 'cancelled') notify('info', 'Download cancelado. Nenhum arquivo foi salvo.');
  if (outcome.state !== 'saved') return;
  toast(<Saved downloadId={downloadId} name={outcome.name} canOpen={outcome.canOpen} />, {
    id: downloadId,
    duration: OFFER_MS,
    icon: <IconCircleCheck size={18} color="var(--mantine-color-green-6)" />,
  });
}
