import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { confirm } from '@renderer/ui/confirm';
import { download } from '@renderer/ui/files/download';
import { notify } from '@renderer/ui/notify';
import { useAction } from '@renderer/ui/use-action';
import { useWrite } from '@renderer/ui/writing/use-write';
import { imports, type Import } from '@shared/api/imports/imports';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { createdBesides, recordCount, removedRecords } from './words';

export function UndoButton({ record, inRow }: { record: Import; inRow?: boolean }): ReactNode {
  const { id, kind, status, file_name, imported, updated, created } = record;
  const isCounted = useCan(imports.removals);
  const undo = useWrite(async ({ write }) => {
    const confirmed = isCounted ? await call(imports.removals, { params: { id } }) : undefined;
    const removed = confirmed
      ? removedRecords(confirmed)
      : [recordCount(kind, imported), createdBesides(created)].filter(Boolean).join(', além de ');
    const reverted = updated ? ` Também desfaz o que mudou em ${recordCount(kind, updated)}.` : '';
    const shared = record.may_be_repeated
      ? 'Uma importação posterior, feita na versão 0.1.0, pulou linhas que já existiam, sem anotar quais. Se elas vieram deste arquivo, saem também: depois de desfazer, importe de novo o arquivo posterior.'
      : 'O que outra importação também trouxe fica.';
    const agreed = await confirm({
      title: 'Desfazer esta importação?',
      detail: `Isto remove o que veio de ${file_name}: ${removed}.${reverted} ${shared}`,
      confirm: 'Desfazer',
      danger: true,
    });
    if (!agreed) return;
    await write(imports.undo, {
      params: { id },
      body: {
        confirmed:
          confirmed &&
          Object.fromEntries(Object.entries(confirmed).map(([name, count = 0]) => [name, count])),
      },
    });
    notify('success', 'Importação desfeita');
  });
  if (status !== 'done') return null;
  return (
    <Button
      variant="default"
      {...(inRow && { size: 'compact-xs', 'aria-label': `Desfazer ${file_name}` })}
      loading={undo.running}
      onClick={() => undo.run()}
    >
      Desfazer
    </Button>
  );
}

export function SaveRefused({ id, disabled }: { id: number; disabled?: boolean }): ReactNode {
  const save = useAction(() =>
    download(async () => ({ url: (await call(imports.refused, { params: { id } })).url })),
  );
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={15} />}
      disabled={disabled}
      loading={save.running}
      onClick={() => save.run()}
    >
      Salvar linhas recusadas
    </Button>
  );
}
