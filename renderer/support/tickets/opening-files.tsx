import { Group, Pill } from '@mantine/core';
import { failureOf } from '@renderer/stores/ask';
import { ChooseFile } from '@renderer/ui/files/file-drop';
import { toUploads } from '@renderer/ui/files/uploads';
import { showFailure } from '@renderer/ui/notify';
import { useAction } from '@renderer/ui/use-action';
import { createIntention, type Intention } from '@renderer/ui/writing/intention';
import { tickets } from '@shared/api/support/tickets';
import { IconPaperclip } from '@tabler/icons-react';
import type { ReactNode } from 'react';

async function attach(id: number, file: File, intention: Intention): Promise<void> {
  try {
    const files = await toUploads([file]);
    await intention.run(({ write }) => write(tickets.attach, { params: { id }, body: {}, files }));
  } catch (error) {
    const message = `O ticket #${id} foi criado sem "${file.name}". ${failureOf(error).message}`;
    showFailure(message, () => void attach(id, file, intention));
  }
}

/** The ticket exists by now, so a file that fails is offered again and the rest go on. */
export async function attachOpeningFiles(id: number, files: File[]): Promise<void> {
  for (const file of files) await attach(id, file, createIntention());
}

interface OpeningFilesProps {
  files: File[];
  onChange: (files: File[]) => void;
}

/** The files that go with a new ticket. */
export function OpeningFiles({ files, onChange }: OpeningFilesProps): ReactNode {
  const add = useAction(async (chosen: File[]) => {
    // Refuses now what could not be sent later.
    await toUploads(chosen);
    onChange([...files, ...chosen]);
  });
  return (
    <Group gap="xs">
      <ChooseFile variant="default" leftSection={<IconPaperclip size={15} />} onFiles={add.run}>
        Anexar
      </ChooseFile>
      {files.map((file, position) => (
        <Pill
          key={position}
          withRemoveButton
          removeButtonProps={{ 'aria-label': `Retirar ${file.name}`, 'aria-hidden': false, tabIndex: 0 }}
          onRemove={() => onChange(files.toSpliced(position, 1))}
        >
          {file.name}
        </Pill>
      ))}
    </Group>
  );
}
