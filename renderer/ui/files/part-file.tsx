// The one file of a row, such as a proposal's: choosing it, storing it and downloading it.
import { Anchor, FileInput } from '@mantine/core';
import { files, type StoredFile } from '@shared/api/platform/files';
import { IconPaperclip } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { call } from '../../stores/call';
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

const stored = new WeakMap<File, StoredFile | undefined>();

/** A save that is tried again does not send the file again. */
export async function uploadOnce(file: File, dir: string): Promise<StoredFile | undefined> {
  if (!stored.has(file)) {
    const body = { dir, public: 1 };
    const [upload] = await call(files.create, { body, files: await toUploads([file]) });
    stored.set(file, upload);
  }
  return stored.get(file);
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
