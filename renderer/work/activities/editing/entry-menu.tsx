import { Menu } from '@mantine/core';
import { usePasses } from '@renderer/stores/access';
import { useAppState } from '@renderer/stores/app-state';
import { useAction } from '@renderer/ui/use-action';
import type { TimeEntry } from '@shared/timer/entries';
import { IconCopy, IconDots, IconEye, IconPencil, IconScissors, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { activityScreens } from '../screens';
import { removeEntries } from './actions';
import classes from './editing.module.css';
import { EntryEditor } from './entry-editor';
import { useMayEdit, useRights } from './rights';
import { SplitDialog } from './split-dialog';

type Dialog = 'editor' | 'split';

interface EntryMenuProps {
  entry: TimeEntry;
  onDuplicate?: () => void;
}

function Items({
  entry,
  onDuplicate,
  onOpen,
}: EntryMenuProps & { onOpen: (dialog: Dialog) => void }): ReactNode {
  const rights = useRights(entry);
  const remove = useAction(removeEntries);
  const mayDuplicate = useMayEdit();
  // The pages need the server, and an activity that it has.
  const id = useAppState((state) => (state.server === 'ready' ? entry.id : null));
  const hasEditPage = usePasses(activityScreens.edit) && id !== null && !entry.locked;
  const hasPage = usePasses(activityScreens.show) && id !== null;
  const pencil = <IconPencil size={15} />;
  return (
    <>
      {hasEditPage && (
        <Menu.Item component={Link} to={activityScreens.edit.to({ id })} leftSection={pencil}>
          Editar
        </Menu.Item>
      )}
      {!hasEditPage && rights.describe && (
        <Menu.Item leftSection={pencil} onClick={() => onOpen('editor')}>
          Editar
        </Menu.Item>
      )}
      {hasPage && (
        <Menu.Item component={Link} to={activityScreens.show.to({ id })} leftSection={<IconEye size={15} />}>
          Ver detalhes e anexos
        </Menu.Item>
      )}
      {rights.change && (
        <Menu.Item leftSection={<IconScissors size={15} />} onClick={() => onOpen('split')}>
          Dividir
        </Menu.Item>
      )}
      {onDuplicate && mayDuplicate && (
        <Menu.Item leftSection={<IconCopy size={15} />} onClick={onDuplicate}>
          Duplicar
        </Menu.Item>
      )}
      {rights.remove && (
        <Menu.Item leftSection={<IconTrash size={15} />} onClick={() => remove.run([entry])}>
          Remover
        </Menu.Item>
      )}
    </>
  );
}

export function EntryMenu(props: EntryMenuProps): ReactNode {
  const { entry } = props;
  // A history has hundreds of rows, so each makes its menu on first use.
  const [wasUsed, setUsed] = useState(false);
  const [dialog, setDialog] = useState<Dialog | null>(null);
  const button = (
    <button
      type="button"
      className={classes.icon}
      aria-label={`Ações de ${entry.work.description}`}
      aria-haspopup="menu"
      autoFocus={wasUsed}
      onClick={() => setUsed(true)}
    >
      <IconDots size={15} />
    </button>
  );
  if (!wasUsed) return button;
  return (
    <>
      <Menu defaultOpened position="bottom-end" shadow="md">
        <Menu.Target>{button}</Menu.Target>
        <Menu.Dropdown>
          <Items {...props} onOpen={setDialog} />
        </Menu.Dropdown>
      </Menu>
      {dialog === 'editor' && <EntryEditor entry={entry} onClose={() => setDialog(null)} />}
      {dialog === 'split' && <SplitDialog entry={entry} onClose={() => setDialog(null)} />}
    </>
  );
}
