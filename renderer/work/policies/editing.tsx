// What the screens of the work calendar share: each is a table whose rows are edited in a dialog.
import { Button, Group, Text } from '@mantine/core';
import { confirmRemoval } from '@renderer/ui/confirm';
import { FormModal } from '@renderer/ui/form/form-modal';
import { IconButton } from '@renderer/ui/links';
import type { Column } from '@renderer/ui/list/data-table';
import { notify } from '@renderer/ui/notify';
import { useWrite } from '@renderer/ui/writing/use-write';
import type { Write } from '@shared/client/writing/types';
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';

export function CalendarModal({
  children,
  ...props
}: Omit<ComponentProps<typeof FormModal>, 'submitLabel'>): ReactNode {
  return (
    <FormModal submitLabel="Salvar" {...props}>
      {children}
      <Text size="xs" c="var(--muted)">
        A mudança recalcula só os meses abertos. Os meses fechados ficam como estão.
      </Text>
    </FormModal>
  );
}

export const announceAndClose = (message: string, onClose: () => void) => (): void => {
  notify('success', message);
  onClose();
};

export function AddButton({ onClick, children }: { onClick: () => void; children: string }): ReactNode {
  return (
    <Button leftSection={<IconPlus size={15} />} onClick={onClick}>
      {children}
    </Button>
  );
}

interface RowActionsProps {
  name: string;
  edit?: () => void;
  remove?: (write: Write) => Promise<unknown>;
}

function RowActions({ name, edit, remove }: RowActionsProps): ReactNode {
  const removal = useWrite(async ({ write }) => {
    if (await confirmRemoval(`Remover ${name}?`)) await remove?.(write);
  });
  return (
    <Group gap={2} wrap="nowrap">
      {edit && <IconButton label={`Editar ${name}`} icon={IconPencil} onClick={edit} />}
      {remove && (
        <IconButton
          label={`Remover ${name}`}
          icon={IconTrash}
          loading={removal.running}
          onClick={removal.run}
        />
      )}
    </Group>
  );
}

export const actionsColumn = <Row,>(actionsOf: (row: Row) => RowActionsProps | null): Column<Row> => ({
  header: 'Ações',
  kind: 'actions',
  width: 104,
  cell: (row) => {
    const actions = actionsOf(row);
    return actions && <RowActions {...actions} />;
  },
});
