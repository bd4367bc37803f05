import { Button, FileButton } from '@mantine/core';
import type { Upload } from '@shared/api/core/request';
import type { Write } from '@shared/client/writing/types';
import { IconFile, IconLock, IconPaperclip, IconTrash } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { confirmRemoval } from '../confirm';
import { IconButton } from '../links';
import { Section, SectionNote } from '../record/section';
import { useAction } from '../use-action';
import { useWrite } from '../writing/use-write';
import classes from './attachments.module.css';
import { download } from './download';
import { toUploads } from './uploads';
import { useDropZone } from './use-drop-zone';

export interface Attachment {
  id: number;
  name: string;
  url: string;
  size?: number;
  /** Hidden from client users. */
  internal?: boolean;
}

interface AttachmentsProps {
  files: Attachment[];
  /** Reads the files again, since their URLs are short-lived. */
  refresh: () => Promise<Attachment[]>;
  /** Left out, or false, for those who may not. */
  onAdd?: false | ((uploads: Upload[], write: Write) => Promise<unknown>);
  onRemove?: false | ((file: Attachment, write: Write) => Promise<unknown>);
}

const KILOBYTE = 1024;

export function formatSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / KILOBYTE);
  return kilobytes < KILOBYTE
    ? `${kilobytes} KB`
    : `${(kilobytes / KILOBYTE).toFixed(1).replace('.', ',')} MB`;
}

export function Attachments({ files, refresh, onAdd, onRemove }: AttachmentsProps): ReactNode {
  const resetPicker = useRef<() => void>(null);
  const add = useWrite(async ({ write }, chosen: File[]) => {
    resetPicker.current?.();
    // One request each, so that a refused file costs only itself and those after it.
    for (const file of chosen) if (onAdd) await onAdd(await toUploads([file]), write);
  });
  const remove = useWrite(async ({ write }, file: Attachment) => {
    if (onRemove && (await confirmRemoval('Deseja remover este arquivo?'))) await onRemove(file, write);
  });
  const save = useAction((file: Attachment) =>
    download(async () => ({
      name: file.name,
      url: ((await refresh()).find(({ id }) => id === file.id) ?? file).url,
    })),
  );
  const dropZone = useDropZone(add.run);

  const picker = onAdd && (
    <FileButton multiple resetRef={resetPicker} onChange={add.run}>
      {(props) => (
        <Button {...props} variant="default" loading={add.running} leftSection={<IconPaperclip size={15} />}>
          Anexar
        </Button>
      )}
    </FileButton>
  );
  return (
    <div className={classes.zone} {...(onAdd && dropZone)}>
      <Section title="Anexos" count={files.length} actions={picker}>
        {files.length === 0 && (
          <SectionNote hint={onAdd ? 'Arraste arquivos para cá.' : undefined}>Nenhum anexo</SectionNote>
        )}
        {files.map((file) => (
          <div key={file.id} className={classes.file}>
            {file.internal ? (
              <IconLock size={16} color="var(--warning)" role="img" aria-label="Interno" />
            ) : (
              <IconFile size={16} />
            )}
            <button type="button" className={classes.name} onClick={() => save.run(file)}>
              {file.name}
            </button>
            {file.size !== undefined && <span className="figures">{formatSize(file.size)}</span>}
            {onRemove && (
              <IconButton label={`Remover ${file.name}`} icon={IconTrash} onClick={() => remove.run(file)} />
            )}
          </div>
        ))}
      </Section>
    </div>
  );
}
