import { useCatalog } from '@renderer/stores/catalog';
import { Picker } from '@renderer/ui/inputs/picker';
import { useAction } from '@renderer/ui/use-action';
import type { TimeEntry } from '@shared/timer/entries';
import type { ReactNode } from 'react';
import { changeEntries } from './actions';
import { typesOf } from './subjects';

interface RetypePickerProps {
  entries: TimeEntry[];
  label: string;
  onLeave?: () => void;
}

/** Offers types by name, since the entries' projects may be in statuses that each have their own. */
export function RetypePicker({ entries, label, onLeave }: RetypePickerProps): ReactNode {
  const catalog = useCatalog();
  const names = new Set(
    entries.flatMap(({ work }) => typesOf(catalog, work.project_id).map(({ name }) => name)),
  );
  const retype = useAction((chosen: string | null) => {
    onLeave?.();
    return changeEntries(entries, ({ work }) => {
      if (!work.project_id) return 'Só as horas de um projeto mudam de tipo.';
      const type = typesOf(catalog, work.project_id).find(({ name }) => name === chosen);
      if (!type) return `O projeto não tem o tipo ${chosen}.`;
      return { work: { type_id: type.id, names: { ...work.names, type: type.name } } };
    });
  });
  return (
    <Picker
      inline="bar"
      label={label}
      options={[...names].map((name) => ({ value: name, label: name }))}
      emptyMessage={catalog.emptyMessage ?? (names.size === 0 ? 'Escolha antes um projeto' : undefined)}
      value={null}
      onChange={retype.run}
      onLeave={onLeave}
    />
  );
}
