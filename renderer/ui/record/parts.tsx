// The controls of rows that belong to one record, such as an opportunity's participants.
import { Button } from '@mantine/core';
import type { Endpoint } from '@shared/api/core/endpoint';
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useCan } from '../../stores/access';
import { confirmRemoval } from '../confirm';
import { IconButton } from '../links';
import { useWrite } from '../writing/use-write';

interface AddPartProps {
  endpoint: Endpoint;
  label: string;
  dialog: (close: () => void) => ReactNode;
}

export function AddPart({
  endpoint,
  label,
  dialog,
  variant = 'default',
}: AddPartProps & { variant?: 'filled' | 'default' }): ReactNode {
  const [open, setOpen] = useState(false);
  if (!useCan(endpoint)) return null;
  return (
    <>
      <Button variant={variant} leftSection={<IconPlus size={15} />} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && dialog(() => setOpen(false))}
    </>
  );
}

export function EditPart({ endpoint, label, dialog }: AddPartProps): ReactNode {
  const [open, setOpen] = useState(false);
  if (!useCan(endpoint)) return null;
  return (
    <>
      <IconButton label={label} icon={IconPencil} onClick={() => setOpen(true)} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}

interface RemovePartProps {
  endpoint: Endpoint;
  params: Record<string, number>;
  name: string;
  question: string;
}

export function RemovePart({ endpoint, params, name, question }: RemovePartProps): ReactNode {
  const removal = useWrite(async ({ looseWrite }) => {
    if (await confirmRemoval(question)) await looseWrite(endpoint, { params });
  });
  return useCan(endpoint) && <IconButton label={`Remover ${name}`} icon={IconTrash} onClick={removal.run} />;
}
