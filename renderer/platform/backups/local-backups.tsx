import { Button } from '@mantine/core';
import { host } from '@renderer/host';
import { ask } from '@renderer/stores/ask';
import { formatSize } from '@renderer/ui/files/attachments';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { notify, notifyFailure } from '@renderer/ui/notify';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { useAction } from '@renderer/ui/use-action';
import {
  BACKUP_REASONS,
  KEPT_BACKUPS,
  missingAttachments,
  type BackupState,
  type ListedBackup,
} from '@shared/backups';
import { useEffect, useState, type ReactNode } from 'react';
import { Setting } from '../preferences/setting';
import { backupMoment, restore, restoreFromFile } from './restore';

function RestoreButton({ backup }: { backup: ListedBackup }): ReactNode {
  const action = useAction(() => restore(backup));
  return (
    <Button variant="default" size="compact-xs" loading={action.running} onClick={() => action.run()}>
      Restaurar
    </Button>
  );
}

const COLUMNS: Column<ListedBackup>[] = [
  { header: 'Data', cell: backupMoment },
  { header: 'Tipo', cell: ({ reason }) => BACKUP_REASONS[reason] },
  { header: 'Tamanho', kind: 'number', width: 110, cell: ({ size }) => formatSize(size) },
  { header: 'Ações', kind: 'actions', width: 120, cell: (backup) => <RestoreButton backup={backup} /> },
];

export function LocalBackups(): ReactNode {
  const [state, setState] = useState<BackupState>();
  useEffect(() => {
    const load = (): void => void ask('backup:state').then(setState, notifyFailure);
    load();
    return host.on('backup:changed', load);
  }, []);
  const create = useAction(async () => {
    setState(await ask('backup:create'));
    notify('success', 'Backup feito e conferido.');
  });
  const chooseFolder = useAction(async () => setState(await ask('backup:choose-folder')));
  const saveCopy = useAction(async () => {
    const copy = await ask('backup:save-copy');
    if (copy) notify('success', `Cópia salva em ${copy.path}`);
    const warning = missingAttachments(copy?.missing);
    if (warning) notify('warning', warning);
  });
  const fromFile = useAction(restoreFromFile);
  if (!state) return null;

  const { folder, backups, problem } = state;
  return (
    <>
      <Section title="Neste computador">
        <Setting
          title={backups[0] ? `Último backup: ${backupMoment(backups[0])}` : 'Nenhum backup ainda'}
          hint={`Um por dia e um antes de cada atualização. Ficam os últimos ${KEPT_BACKUPS} automáticos.`}
          problem={problem}
        >
          <Button loading={create.running} onClick={() => create.run()}>
            Fazer backup agora
          </Button>
        </Setting>
        <Setting title="Pasta" hint={folder}>
          <Button variant="default" loading={chooseFolder.running} onClick={() => chooseFolder.run()}>
            Escolher pasta
          </Button>
        </Setting>
        <Setting
          title="Cópia em outro lugar"
          hint="O arquivo traz os dados, os anexos e as chaves. Guarde-o em lugar seguro."
        >
          <Button variant="default" loading={saveCopy.running} onClick={() => saveCopy.run()}>
            Salvar uma cópia
          </Button>
        </Setting>
      </Section>
      <Section
        title="Backups"
        count={backups.length}
        actions={
          <Button variant="default" loading={fromFile.running} onClick={() => fromFile.run()}>
            Restaurar de um arquivo
          </Button>
        }
      >
        {backups.length > 0 ? (
          <DataTable label="Backups" columns={COLUMNS} rows={backups} />
        ) : (
          <SectionNote>Nenhum backup nesta pasta.</SectionNote>
        )}
      </Section>
    </>
  );
}
