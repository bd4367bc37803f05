import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import classes from './list.module.css';

const DEBOUNCE_MS = 500;

export function SearchBox({
  label = 'Pesquisar',
  value,
  onChange,
}: {
  label?: string;
  value: string;
  onChange: (search: string) => void;
}): ReactNode {
  const [typing, setTyping] = useState<string | null>(null);
  const commit = useDebouncedCallback((search: string) => {
    onChange(search);
    setTyping(null);
  }, DEBOUNCE_MS);
  return (
    <TextInput
      type="search"
      size="xs"
      className={classes.search}
      aria-label={label}
      placeholder={label}
      maxLength={255}
      leftSection={<IconSearch size={14} />}
      value={typing ?? value}
      onChange={({ target }) => {
        setTyping(target.value);
        commit(target.value);
      }}
      onKeyDown={({ key }) => key === 'Enter' && commit.flush()}
    />
  );
}
