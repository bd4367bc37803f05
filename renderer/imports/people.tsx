import { useCan } from '@renderer/stores/access';
import { Picker, type Option } from '@renderer/ui/inputs/picker';
import { CheckField } from '@renderer/ui/inputs/text';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section, SectionNote } from '@renderer/ui/record/section';
import type { ImportOutcome } from '@shared/api/imports/outcome';
import { users } from '@shared/api/people/users';
import { formatCount } from '@shared/domain/counts';
import { useMemo, type ReactNode } from 'react';
import classes from './imports.module.css';
import type { Choices } from './use-draft';

type Person = ImportOutcome['unknown_people'][number];

/** A wrong column can make a person of every row. */
const SHOWN = 200;
// Beside the users' ids, in one picker.
const REFUSE: Option = { value: -1, label: 'Recusar as linhas' };
const CREATE: Option = { value: -2, label: 'Criar como usuário inativo' };

export function People({ people, settings, change }: Choices & { people: Person[] }): ReactNode {
  const mayCreate = useCan('users.store');
  // Inactive users are offered too: old hours are often of people who have left.
  const known = useOptions(users.list, people.length > 0 ? { client: 'null' } : null, lookupOption).options;
  const options = useMemo(() => [REFUSE, ...(mayCreate ? [CREATE] : []), ...known], [mayCreate, known]);
  if (people.length === 0) return null;
  const answers = settings.people ?? [];

  function answerOf({ key, remembered_id }: Person): number {
    const answer = answers.find((other) => other.key === key);
    if (!answer && remembered_id) return remembered_id;
    return answer?.user_id ?? ((answer ? answer.create : settings.create_people) ? CREATE : REFUSE).value;
  }

  function answer({ key }: Person, value: number | null): void {
    const choice =
      value !== null && value > 0
        ? { user_id: value }
        : ({ create: value === CREATE.value ? 1 : 0 } as const);
    change({ people: [...answers.filter((other) => other.key !== key), { key, ...choice }] });
  }

  const columns: Column<Person>[] = [
    {
      header: 'No arquivo',
      cell: (row) => row.name,
      detail: (row) =>
        [row.email, row.remembered_id && 'Indicada em outra importação'].filter(Boolean).join(' · '),
    },
    { header: 'Linhas', width: 75, kind: 'number', cell: (row) => formatCount(row.rows) },
    {
      header: 'Quem é',
      width: 240,
      cell: (row) => (
        <Picker
          inline="bar"
          label={`Quem é ${row.name}`}
          options={options}
          value={answerOf(row)}
          onChange={(next) => answer(row, next)}
        />
      ),
    },
  ];
  const createAll = mayCreate && people.length > 1 && (
    <CheckField
      label="Criar as que faltam"
      value={Boolean(settings.create_people)}
      onChange={(create) =>
        change({ create_people: create ? 1 : 0, people: answers.filter(({ user_id }) => user_id) })
      }
    />
  );
  return (
    <Section title="Pessoas não encontradas" count={people.length} actions={createAll}>
      <div className={classes.scroller}>
        <DataTable label="Pessoas não encontradas" columns={columns} rows={people.slice(0, SHOWN)} />
      </div>
      {people.length > SHOWN && (
        <SectionNote>{`Só as ${SHOWN} primeiras aparecem. Confira a coluna Usuário.`}</SectionNote>
      )}
    </Section>
  );
}
