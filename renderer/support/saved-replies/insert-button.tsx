import { Button, Combobox, useCombobox } from '@mantine/core';
import { call } from '@renderer/stores/call';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { NO_RESULTS } from '@renderer/ui/states';
import { useAction } from '@renderer/ui/use-action';
import { savedReplies } from '@shared/api/support/saved-replies';
import { fold, searchWords } from '@shared/domain/search';
import { IconMessageBolt } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { savedReplyScreens } from './screens';

interface Props {
  ticketId: number;
  /** Gets the reply's HTML, with its placeholders filled. */
  onInsert: (html: string) => void;
}

export function InsertSavedReply({ ticketId, onInsert }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const combobox = useCombobox({
    onDropdownOpen: () => combobox.focusSearchInput(),
    onDropdownClose: () => setSearch(''),
  });
  const { dropdownOpened, selectFirstOption } = combobox;
  const { options, emptyMessage } = useOptions(savedReplies.list, dropdownOpened ? {} : null, lookupOption);
  const insert = useAction(async (replyId: number) => {
    combobox.closeDropdown();
    onInsert((await call(savedReplies.filled, { params: { id: ticketId, replyId } })).text);
  });
  useEffect(() => void selectFirstOption(), [search, options, selectFirstOption]);
  const words = searchWords(search);
  const matches = options.filter(({ label }) => words.every((word) => fold(label).includes(word)));
  return (
    <Combobox
      store={combobox}
      width={300}
      position="top-start"
      shadow="md"
      onOptionSubmit={(id) => insert.run(Number(id))}
    >
      <Combobox.Target withAriaAttributes={false}>
        <Button
          variant="default"
          leftSection={<IconMessageBolt size={15} />}
          aria-haspopup="listbox"
          aria-expanded={dropdownOpened}
          onClick={() => combobox.toggleDropdown()}
        >
          Resposta pronta
        </Button>
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Search
          aria-label="Buscar resposta pronta"
          placeholder="Buscar"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={({ key }) => key === 'Escape' && combobox.focusTarget()}
        />
        <Combobox.Options aria-label="Respostas prontas" mah={180} style={{ overflowY: 'auto' }}>
          {matches.map(({ value, label }) => (
            <Combobox.Option key={value} value={String(value)}>
              {label}
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {matches.length === 0 && <Combobox.Empty>{emptyMessage ?? NO_RESULTS}</Combobox.Empty>}
        <Combobox.Footer>
          <Button component={Link} to={savedReplyScreens.create.to()} variant="subtle" fullWidth>
            Nova resposta pronta
          </Button>
        </Combobox.Footer>
      </Combobox.Dropdown>
    </Combobox>
  );
}
