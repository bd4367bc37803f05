import { Autocomplete } from '@mantine/core';
import type { FieldProps } from '@renderer/ui/form/use-form';
import { matchesSearch } from '@shared/domain/search';
import type { TimerWork } from '@shared/timer/state';
import { useMemo, type ReactNode } from 'react';
import { ProjectLabel } from './project-label';
import classes from './timer.module.css';

const SUGGESTIONS = 6;

interface DescriptionFieldProps extends FieldProps<string> {
  /** With one, it looks like any field of a form. */
  label?: string;
  /** Newest first. */
  pastWork: TimerWork[];
  onResume: (work: TimerWork) => void;
}

/** Suggests past work while one types; choosing one brings its project and type along. */
export function DescriptionField({ pastWork, onResume, value, ...field }: DescriptionFieldProps): ReactNode {
  const latest = useMemo(() => Map.groupBy(pastWork, ({ description }) => description), [pastWork]);
  const workOf = (description: string): TimerWork => latest.get(description)![0]!;
  const typed = value?.trim() ?? '';
  const suggestions = typed
    ? [...latest.keys()].filter((description) => matchesSearch(description, typed))
    : [];
  return (
    <Autocomplete
      {...field}
      autoFocus
      spellCheck
      variant={field.label ? 'default' : 'unstyled'}
      aria-label="Descrição"
      placeholder="No que você está trabalhando?"
      classNames={field.label ? undefined : { input: classes.description }}
      value={value ?? ''}
      data={suggestions.slice(0, SUGGESTIONS)}
      filter={({ options }) => options}
      openOnFocus={false}
      comboboxProps={{ shadow: 'md', keepMounted: false }}
      onOptionSubmit={(description) => onResume(workOf(description))}
      renderOption={({ option }) => (
        <div className={classes.suggestion}>
          <span>{option.value}</span>
          <ProjectLabel work={workOf(option.value)} />
        </div>
      )}
    />
  );
}
