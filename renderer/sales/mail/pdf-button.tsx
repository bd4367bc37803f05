import { Button } from '@mantine/core';
import { download } from '@renderer/ui/files/download';
import { useAction } from '@renderer/ui/use-action';
import { IconFileTypePdf } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export function PdfButton({
  make,
  children,
}: {
  make: Parameters<typeof download>[0];
  children: string;
}): ReactNode {
  const { run, running } = useAction(() => download(make));
  return (
    <Button
      variant="default"
      leftSection={<IconFileTypePdf size={15} />}
      loading={running}
      onClick={() => run()}
    >
      {children}
    </Button>
  );
}
