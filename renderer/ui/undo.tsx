import { Button, Group } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { notify, notifyFailure } from './notify';

const UNDO_MS = 10_000;

let offered: string | undefined;

function Offer({ message, onUndo }: { message: string; onUndo: () => void }): ReactNode {
  useHotkeys([['mod+Z', onUndo]]);
  return (
    <Group gap="xs" wrap="nowrap">
      <span>{message}</span>
      <Button variant="default" size="compact-sm" flex="none" onClick={onUndo}>
        Desfazer
      </Button>
    </Group>
  );
}

/** Says what was done, with a button and Ctrl+Z to take it back. Only the last action is offered. */
export function offerUndo(message: string, undo: () => Promise<unknown>): void {
  if (offered) toast.remove(offered);
  const id = toast(<Offer message={message} onUndo={takeBack} />, {
    duration: UNDO_MS,
    icon: <IconCircleCheck size={18} color="var(--mantine-color-green-6)" />,
  });
  offered = id;

  function takeBack(): void {
    if (offered !== id) return;
    offered = undefined;
    toast.remove(id);
    void undo().then(() => notify('success', 'Alteração desfeita'), notifyFailure);
  }
}
