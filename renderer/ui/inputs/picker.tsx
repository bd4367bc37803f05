import {
  MultiSelect,
  Select,
  type ComboboxItem,
  type ComboboxParsedItem,
  type SelectProps,
} from '@mantine/core';
import { fold, searchWords } from '@shared/domain/search';
import { IconCheck } from '@tabler/icons-react';
import { useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Dot } from '../badges';
import type { FieldProps } from '../form/use-form';
import { NO_RESULTS } from '../states';
import classes from './inputs.module.css';
import { PrerequisiteHint, type Prerequisite } from './prerequisite';

type Key = number | string;

export interface Option<Value extends Key = number> {
  value: Value;
  label: string;
  /** A second line, which is searched too. */
  detail?: string | null;
  color?: string | null;
  /** Offered in filters, but in a form only while it is the one chosen. */
  inactive?: boolean;
}

interface Look extends Pick<
  SelectProps,
  'placeholder' | 'description' | 'disabled' | 'clearable' | 'className' | 'leftSection' | 'variant'
> {
  label?: string;
  /** In a filter row or a toolbar, where the label becomes the placeholder. */
  inline?: 'filter' | 'bar';
  /** Shown when a form needs a choice here and there is none to make. */
  needs?: Prerequisite;
}

export type PickerProps<Value extends Key = number> = Look &
  (({ multiple?: false } & FieldProps<Value>) | ({ multiple: true } & FieldProps<Value[]>));

export interface OptionSource<Value extends Key = number> {
  options: Option<Value>[];
  /** Said instead of "no results" while the options load, or when they could not. */
  emptyMessage?: string;
}

/** Only this many are drawn; typing reaches the rest. */
const SHOWN = 80;

function OptionRow({ option, checked }: { option: Option<Key> | undefined; checked?: boolean }): ReactNode {
  return (
    <div className={classes.option}>
      {option?.color !== undefined && <Dot color={option.color} />}
      <div>
        {option?.label}
        {option?.detail && <small>{option.detail}</small>}
      </div>
      {checked && <IconCheck size={14} />}
    </div>
  );
}

/**
 * While the list is open, Tab and Enter take the highlighted option, and Enter never submits the form. Mantine
 * would choose by position, which is stale once retyping the chosen name brings the whole list back.
 */
function chooseByKey(event: KeyboardEvent<HTMLInputElement>, list: HTMLElement | null): void {
  const { key, currentTarget: input, nativeEvent } = event;
  if (!input.hasAttribute('data-expanded') || nativeEvent.isComposing) return;
  const highlighted = list?.querySelector<HTMLElement>('[data-combobox-selected]');
  if (key === 'Enter') {
    event.preventDefault();
    event.stopPropagation();
    (highlighted ?? list?.querySelector<HTMLElement>('[data-combobox-active]'))?.click();
  }
  // Opening the list or erasing the text highlights the first option too, which is no choice.
  const isMeant = input.value !== '' || input.hasAttribute('aria-activedescendant');
  if (key === 'Tab' && isMeant) highlighted?.click();
}

/** A choice of one or several, searched by words in any order and without accents. */
export function Picker<Value extends Key = number>(
  props: PickerProps<Value> & OptionSource<Value> & { rows?: unknown },
): ReactNode {
  const { options, rows: _rows, emptyMessage, needs, ...input } = props;
  const { inline, label, multiple, value, onChange, ...look } = input;
  const isFilter = inline === 'filter';
  const chosen = [value ?? []].flat() as Value[];
  const data = useMemo(
    () => options.map((option) => ({ value: option.value, label: option.label })),
    [options],
  );
  const index = useMemo(
    () =>
      new Map(
        options.map((option) => [
          option.value,
          { option, text: fold(`${option.label} ${option.detail ?? ''}`) },
        ]),
      ),
    [options],
  );

  const labelOf = (key: Value | undefined): string =>
    key === undefined ? '' : (index.get(key)?.option.label ?? '');
  const [typed, setTyped] = useState(labelOf(chosen[0]));
  const [list, setList] = useState<HTMLDivElement | null>(null);

  function filter({
    options: items,
    search,
  }: {
    options: ComboboxParsedItem<Value>[];
    search: string;
  }): ComboboxItem<Value>[] {
    const words = searchWords(search);
    const matches = (item: ComboboxItem<Value>): boolean => {
      const entry = index.get(item.value);
      const offered = isFilter || !entry?.option.inactive || chosen.includes(item.value);
      return offered && words.every((word) => entry?.text.includes(word));
    };
    return (items as ComboboxItem<Value>[]).filter(matches).slice(0, SHOWN);
  }

  const isRequired = !inline && !look.clearable && !look.disabled;
  const isDeadEnd =
    isRequired && !emptyMessage && !chosen.length && options.every(({ inactive }) => inactive);

  const shared = {
    ...(inline ? { 'aria-label': label, placeholder: label, size: 'xs' } : { label }),
    ...(isFilter && { clearable: true, className: classes.filter, mod: { set: chosen.length > 0 } }),
    classNames: { dropdown: inline && classes.dropdown },
    data,
    filter,
    searchable: true,
    openOnFocus: false,
    selectFirstOptionOnChange: true,
    maxDropdownHeight: 300,
    nothingFoundMessage: emptyMessage ?? NO_RESULTS,
    comboboxProps: {
      shadow: 'md',
      size: 'sm',
      keepMounted: false,
      ...(inline && { width: 'max-content', position: 'bottom-start' as const }),
    },
    renderOption: ({ option, checked }: { option: ComboboxItem<Value>; checked?: boolean }) => (
      <OptionRow option={index.get(option.value)?.option} checked={checked} />
    ),
    ...look,
    ...(needs && isDeadEnd && { description: <PrerequisiteHint {...needs} /> }),
  };

  if (multiple) return <MultiSelect<Value> {...shared} value={value ?? []} onChange={onChange} />;
  return (
    <Select<Value>
      {...shared}
      allowDeselect={false}
      value={value ?? null}
      onChange={(next) => onChange(next)}
      searchValue={typed}
      onSearchChange={setTyped}
      // Mantine restores the label only when the value changes.
      onOptionSubmit={(picked) => picked === value && setTyped(labelOf(picked))}
      onFocus={(event) => event.target.select()}
      scrollAreaProps={{ viewportRef: setList }}
      // The list is drawn after it opens, too late for Mantine to highlight its first option.
      selectFirstOptionOnChange={list !== null && (typed === '' || typed !== labelOf(value ?? undefined))}
      onKeyDownCapture={(event) => chooseByKey(event, list)}
      // The clear button is out of the keyboard's reach.
      onInput={(event) => shared.clearable && event.currentTarget.value === '' && onChange(null)}
    />
  );
}

const ACTIVE_OPTIONS = [
  { value: 1, label: 'Ativo' },
  { value: 0, label: 'Inativo' },
];

export function ActivePicker(props: PickerProps): ReactNode {
  return <Picker label="Status" options={ACTIVE_OPTIONS} {...props} />;
}

/** The options of a fixed set, from its labels by value. */
export const optionsOf = <Value extends string>(labels: Record<Value, string>): Option<Value>[] =>
  (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
