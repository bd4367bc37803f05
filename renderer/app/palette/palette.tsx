import { Combobox, Input, Modal, useCombobox } from '@mantine/core';
import { MAX_SEARCH_LENGTH } from '@shared/api/platform/search';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useReturnFocus } from '../../ui/dialog';
import { NO_RESULTS } from '../../ui/states';
import { useAction } from '../../ui/use-action';
import { useCommands, type Command } from './commands';
import classes from './palette.module.css';
import { useRecords } from './records';

interface PaletteProps {
  onClose: () => void;
  onShortcuts: () => void;
}

export function Palette({ onClose, onShortcuts }: PaletteProps): ReactNode {
  useReturnFocus();
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  const records = useRecords(search);
  const commands = [...useCommands(search, onShortcuts), ...records.commands];
  const choose = useAction(async ({ run }: Command) => {
    onClose();
    await run();
  });

  const combobox = useCombobox({ opened: true, onDropdownClose: onClose });
  const { selectFirstOption, updateSelectedOptionIndex } = combobox;
  const first = commands[0]?.id;
  // Records that arrive later leave the selection where the arrows put it.
  useEffect(() => updateSelectedOptionIndex('selected'), [commands.length, updateSelectedOptionIndex]);
  useEffect(() => void selectFirstOption(), [search, first, selectFirstOption]);

  let status = '';
  if (records.failed) status = 'Não foi possível buscar os registros no servidor.';
  else if (!first) status = records.searching ? 'Buscando…' : NO_RESULTS;

  return (
    <Modal.Root
      opened
      onClose={onClose}
      size={600}
      yOffset={80}
      centered={false}
      padding={0}
      radius={10}
      returnFocus={false}
    >
      <Modal.Overlay backgroundOpacity={0.3} />
      <Modal.Content aria-label="Busca">
        <Combobox store={combobox}>
          <Combobox.EventsTarget withExpandedAttribute>
            <Input
              data-autofocus
              autoFocus
              variant="unstyled"
              size="lg"
              className={classes.input}
              aria-label="Buscar em tudo"
              placeholder="Buscar telas, ações e registros…"
              leftSection={<IconSearch size={17} />}
              maxLength={MAX_SEARCH_LENGTH}
              value={typed}
              onChange={(event) => setTyped(event.currentTarget.value)}
            />
          </Combobox.EventsTarget>
          <Combobox.Options aria-label="Resultados" className={classes.options}>
            {commands.map((command) => (
              <Combobox.Option
                key={command.id}
                value={command.id}
                className={classes.option}
                onClick={() => choose.run(command)}
              >
                <command.icon size={16} />
                <span>{command.label}</span>
                <small className={classes.detail}>{command.detail}</small>
                <small>{command.place}</small>
              </Combobox.Option>
            ))}
          </Combobox.Options>
        </Combobox>
        <div role="status" className={classes.status}>
          {status}
        </div>
      </Modal.Content>
    </Modal.Root>
  );
}
