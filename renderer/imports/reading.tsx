// What the user may say about how to read the file: its tab, its columns and the order of its dates.
import { Group, Radio } from '@mantine/core';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { Section } from '@renderer/ui/record/section';
import type { ImportPreview } from '@shared/api/imports/imports';
import {
  DATE_ORDERS,
  fieldsOf,
  IMPORT_LAYOUTS,
  type ImportField,
  type ImportKind,
} from '@shared/domain/import-fields';
import type { ReactNode } from 'react';
import classes from './imports.module.css';
import type { Choices } from './use-draft';
import { columnName, rowCount } from './words';

/** No tab's name can hold an asterisk. */
const ALL_ALIKE = { value: '*', label: 'Todas com estas colunas' };

export function DateQuestion({ example, settings, change }: Choices & { example: string | null }): ReactNode {
  if (!example && !settings.date_order) return null;
  return (
    <Section title="Ordem das datas">
      <div className={classes.fields}>
        <Radio.Group
          label={`${example ? `Em ${example}` : 'Neste arquivo'}, o que vem primeiro: o dia ou o mês?`}
          description="Nenhuma data do arquivo tira a dúvida. A resposta vale para todas."
          value={settings.date_order ?? null}
          onChange={(date_order) => change({ date_order })}
        >
          <Group my="xs">
            {optionsOf(DATE_ORDERS).map(({ value, label }) => (
              <Radio key={value} value={value} label={label} />
            ))}
          </Group>
        </Radio.Group>
      </div>
    </Section>
  );
}

export function Reading({
  kind,
  preview,
  settings,
  change,
}: Choices & { kind: ImportKind; preview: ImportPreview }): ReactNode {
  const { layout, rows, sheets, headers, samples, date_order } = preview;
  const read = preview.read_sheets ?? [preview.sheet];
  const unread = sheets.filter((name) => !read.includes(name));
  const columns = settings.columns ?? preview.columns;
  const options = headers.map((header, value) => ({
    value,
    label: columnName(header, value),
    detail: [...new Set(samples.map((row) => row[value]).filter(Boolean))].slice(0, 2).join(' · '),
  }));

  // The rarer fields appear once they have a column, which "Colunas não usadas" gives them.
  const fields = fieldsOf(kind).filter(({ field, rare }) => !rare || columns[field] !== undefined);

  function map(field: ImportField, column: number | null): void {
    const { [field]: _previous, ...others } = columns;
    change({ columns: column === null ? others : { ...others, [field]: column } });
  }

  return (
    <section className={classes.side} aria-label="Colunas do arquivo">
      <div>
        <h2>Formato: {IMPORT_LAYOUTS[layout]}</h2>
        <span className={classes.hint}>
          {rowCount(rows)}
          {date_order && ` · datas em ${DATE_ORDERS[date_order].toLowerCase()}`}
        </span>
      </div>
      {sheets.length > 1 && (
        <Picker
          label="Aba"
          description={unread.length > 0 ? `Não entram: ${unread.join(', ')}.` : 'Todas entram.'}
          options={[
            ...(kind === 'hours' ? [ALL_ALIKE] : []),
            ...sheets.map((name) => ({ value: name, label: name })),
          ]}
          value={settings.sheet ?? (read.length > 1 ? ALL_ALIKE.value : preview.sheet)}
          onChange={(sheet) =>
            change({
              sheet: sheet === ALL_ALIKE.value ? undefined : sheet,
              columns: undefined,
              date_order: undefined,
              month: undefined,
              ignored_columns: undefined,
            })
          }
        />
      )}
      {fields.map(({ field, label, required }) => {
        const column = columns[field];
        return (
          <Picker
            key={field}
            clearable
            label={label}
            placeholder="Nenhuma coluna"
            description={column === undefined ? undefined : options[column]?.detail}
            error={required && column === undefined ? 'Escolha a coluna' : undefined}
            options={options}
            value={column}
            onChange={(next) => map(field, next)}
          />
        );
      })}
    </section>
  );
}
