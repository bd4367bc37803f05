// The one file of a row, such as a proposal's: choosing it, storing it and downloading it.
import { Anchor, FileInput } from '@mantine/core';
import { files, type StoredFile } from '@shared/api/platform/files';
import type { Write } from '@shared/client/writing/types';
import { IconPaperclip } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { FieldProps } from '../form/use-form';
import { useAction } from '../use-action';
import { download } from './download';
import { toUploads } from './uploads';

export function FileField({
  value,
  ...props
}: FieldProps<File> & { label: string; placeholder?: string }): ReactNode {
  return (
    <FileInput
      clearable
      clearButtonProps={{ 'aria-label': 'Tirar o arquivo' }}
      placeholder="Escolher arquivo"
      leftSection={<IconPaperclip size={15} />}
      value={value ?? null}
      {...props}
    />
  );
}

export async function storeFile(write: Write, file: File, dir: string): Promise<StoredFile | undefined> {
  const body = { dir, public: 1 };
  const [stored] = await write(files.create, { body, files: await toUploads([file]) });
  return stored;
}

interface FileLinkProps {
  url: string;
  name: string | undefined;
  /** Reads the URL again, since it is short-lived. */
  refresh: () => Promise<string | null | undefined>;
}

export function FileLink({ url, name, refresh }: FileLinkProps): ReactNode {
  const save = useAction(() => download(async () => ({ name, url: (await refresh()) ?? url })));
  return (
    <Anchor
      component="button"
      type="button"
      inherit
      truncate
      maw="100%"
      c="var(--accent-text)"
      onClick={() => save.run()}
    >
      {name ?? 'Baixar'}
    </Anchor>
  );
}
