import { Button, CloseButton } from '@mantine/core';
import { useAction } from '@renderer/ui/use-action';
import { counted } from '@shared/domain/counts';
import type { TimeEntry } from '@shared/timer/entries';
import type { ReactNode } from 'react';
import { NOT_BILLABLE } from '../marks';
import { changeEntries, removeEntries } from './actions';
import classes from './editing.module.css';
import { MovePicker } from './move-picker';
import { RetypePicker } from './retype-picker';
import { useMayRemove } from './rights';

/** What can be done to the selected entries. Mount it only while there are some. */
export function BulkBar({ entries, onClear }: { entries: TimeEntry[]; onClear: () => void }): ReactNode {
  const mayRemove = useMayRemove();
  const mark = useAction((billable: false | undefined) =>
    changeEntries(entries, () => ({ work: { billable } })),
  );
  const remove = useAction(async () => (await removeEntries(entries)) && onClear());
  return (
    <div className={classes.bulk} role="group" aria-label="Atividades selecionadas">
      <strong role="status">{counted(entries.length, 'selecionada', 'selecionadas')}</strong>
      <MovePicker entries={entries} label="Mover para" />
      <RetypePicker entries={entries} label="Mudar o tipo" />
      <Button variant="default" onClick={() => mark.run(undefined)}>
        Faturável
      </Button>
      <Button variant="default" onClick={() => mark.run(false)}>
        {NOT_BILLABLE}
      </Button>
      {mayRemove && (
        <Button variant="default" onClick={() => remove.run()}>
          Remover
        </Button>
      )}
      <CloseButton ml="auto" aria-label="Limpar a seleção" onClick={onClear} />
    </div>
  );
}
