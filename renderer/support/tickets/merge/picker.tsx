import { useDebouncedValue } from '@mantine/hooks';
import type { FieldProps } from '@renderer/ui/form/use-form';
import { Picker, type Option } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { tickets, type Ticket } from '@shared/api/support/tickets';
import { useState, type ReactNode } from 'react';

const LATEST_OFFERED = 100;
const MOST_FOUND = 500;
const TYPING_PAUSE_MS = 200;

const toOption = ({ id, title, status, user, merged_into_id }: Ticket): Option => ({
  value: id,
  label: `#${id} - ${title}`,
  detail: `${status.name} · ${user.name}`,
  inactive: Boolean(merged_into_id),
});

/** The client's latest tickets, and those that the server finds among all of them for what is typed. */
export function KeptPicker({ duplicate, ...field }: FieldProps<number> & { duplicate: Ticket }): ReactNode {
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  // It stays on offer when a later search does not find it.
  const [chosen, setChosen] = useState<Option[]>([]);
  const query = { client_id: duplicate.client_id, sort: 'updated_at:desc' };
  const latest = useOptions(tickets.list, { ...query, perPage: LATEST_OFFERED }, toOption);
  const found = useOptions(tickets.list, search ? { ...query, search, perPage: MOST_FOUND } : null, toOption);
  const byId = new Map(
    [...latest.options, ...found.options, ...chosen].map((option) => [option.value, option]),
  );
  const options = [...byId.values()].filter(({ value }) => value !== duplicate.id);
  return (
    <Picker
      label="Ticket que fica"
      placeholder="Busque pelo número ou pelo título"
      options={options}
      emptyMessage={typed === search ? (latest.emptyMessage ?? found.emptyMessage) : 'Carregando…'}
      {...field}
      onType={setTyped}
      onChange={(id: number | null) => {
        setChosen(options.filter(({ value }) => value === id));
        field.onChange(id);
      }}
    />
  );
}
