import { Button, CloseButton, FileButton, Group } from '@mantine/core';
import { toUploads } from '@renderer/ui/files/uploads';
import type { FieldProps } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { files, LOGO_DIR } from '@shared/api/platform/files';
import type { Write } from '@shared/client/writing/types';
import { IconPhoto, IconUpload } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';

const IMAGE_TYPES = 'image/png,image/jpeg,image/gif,image/webp,image/svg+xml';

export async function uploadLogo(write: Write, file: File): Promise<string | undefined> {
  const body = { dir: LOGO_DIR, public: 1 };
  const [stored] = await write(files.create, { body, files: await toUploads([file]) });
  return stored?.url;
}

/** The name of a file on our server, which says more to people than its URL. */
function uploadedName(url: string | null | undefined): string | undefined {
  const name = /\/v1\/downloads\/files\/\w+\/([^/?]+)$/.exec(url ?? '')?.[1];
  // Unlike decodeURIComponent, this never throws on a typed address.
  return name && (new URLSearchParams(`name=${name}`).get('name') ?? name);
}

interface LogoFieldProps extends FieldProps<string> {
  label: string;
  placeholder: string;
  busy: boolean;
  onFile: (file: File) => void;
}

/** An uploaded image, or the typed address of one. */
export function LogoField({ busy, onFile, ...field }: LogoFieldProps): ReactNode {
  const resetChooser = useRef<() => void>(null);
  const name = uploadedName(field.value);

  function choose(file: File | null): void {
    if (file) onFile(file);
    // Or choosing the same file again, after a failure, would do nothing.
    resetChooser.current?.();
  }

  return (
    <Group gap={8} align="flex-start" wrap="nowrap">
      <TextField
        {...field}
        flex={1}
        value={name ?? field.value}
        readOnly={Boolean(name)}
        leftSection={name && <IconPhoto size={15} />}
        rightSection={
          field.value && (
            <CloseButton
              size="sm"
              aria-label={`Remover ${field.label}`}
              onClick={() => field.onChange(null)}
            />
          )
        }
      />
      <FileButton accept={IMAGE_TYPES} resetRef={resetChooser} onChange={choose}>
        {(opener) => (
          <Button
            {...opener}
            mt={24}
            h={34}
            variant="default"
            loading={busy}
            aria-label={`Enviar imagem: ${field.label}`}
            leftSection={<IconUpload size={15} />}
          >
            Enviar imagem
          </Button>
        )}
      </FileButton>
    </Group>
  );
}
