import { Button, Code, Group } from '@mantine/core';
import { host } from '@renderer/host';
import { useQuery } from '@renderer/stores/queries';
import { Dialog } from '@renderer/ui/dialog';
import { download } from '@renderer/ui/files/download';
import { notify } from '@renderer/ui/notify';
import { Pending } from '@renderer/ui/states';
import { useAction } from '@renderer/ui/use-action';
import { licenses } from '@shared/api/catalog/licenses';
import { IconCopy, IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';

function LicenseText({ text }: { text: string }): ReactNode {
  const save = useAction(() => download(() => ({ name: 'license.lic', text })));
  const copy = useAction(async () => {
    const { ok } = await host.invoke('clipboard:write', { text });
    if (ok) notify('success', 'Licença copiada com sucesso!');
    else notify('error', 'Erro ao copiar licença, tente novamente.');
  });
  return (
    <>
      <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {text}
      </Code>
      <Group justify="flex-end" gap="xs" mt="md">
        <Button variant="default" leftSection={<IconCopy size={15} />} onClick={() => copy.run()}>
          Copiar
        </Button>
        <Button leftSection={<IconDownload size={15} />} onClick={() => save.run()}>
          Download
        </Button>
      </Group>
    </>
  );
}

export function LicenseTextDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const query = useQuery(licenses.text, { params: { id } });
  return (
    <Dialog title="Licença" width={720} onClose={onClose}>
      {query.data ? <LicenseText text={query.data.data} /> : <Pending query={query} />}
    </Dialog>
  );
}
