import {
  MultiSelect,
  Select,
  type ComboboxItem,
  type ComboboxParsedItem,
  type SelectProps,
} from '@mantine/core';
import { fold, searchWords } from '@shared/domain/search';
import { IconCheck } from '@tabler/icons-react';
import { useEffect, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Dot } from '../badges';
import type { FieldProps } from '../form/use-form';
import { NO_RESULTS } from '../states';
import { usePrinter } from '../writing/field-names';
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
  /** For a picker that stands in for a value: it opens at once, and this is called when the person gives up. */
  onLeave?: () => void;
  /** Gets what is typed in a picker of one, for a list so long that the server must search it. */
  onType?: (text: string) => void;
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

const highlightedIn = (list: HTMLElement | null): HTMLElement | null | undefined =>
  list?.querySelector<HTMLElement>('[data-combobox-selected]');

const isInOpenList = ({ currentTarget, nativeEvent }: KeyboardEvent<HTMLInputElement>): boolean =>
  currentTarget.hasAttribute('data-expanded') && !nativeEvent.isComposing;

/**
 * While the list is open, Enter takes the highlighted option and never submits the form. Mantine would choose by
 * position, which is stale once retyping the chosen name brings the whole list back.
 */
function chooseByEnter(event: KeyboardEvent<HTMLInputElement>, list: HTMLElement | null): void {
  if (event.key !== 'Enter' || !isInOpenList(event)) return;
  event.preventDefault();
  event.stopPropagation();
  (highlightedIn(list) ?? list?.querySelector<HTMLElement>('[data-combobox-active]'))?.click();
}

/** A choice of one or several, searched by words in any order and without accents. */
export function Picker<Value extends Key = number>(
  props: PickerProps<Value> & OptionSource<Value> & { rows?: unknown },
): ReactNode {
  const { options, rows: _rows, emptyMessage, needs, onLeave, onType, ...input } = props;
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
  usePrinter(props.id, (keys: Value | Value[]) => ([keys].flat() as Value[]).map(labelOf).join(', '));
  const chosenLabel = multiple ? '' : labelOf(chosen[0]);
  const [typed, setTyped] = useState(chosenLabel);
  const [list, setList] = useState<HTMLDivElement | null>(null);

  // The chosen name brings the whole list back, with the highlight of the search before it.
  const showsChosen = typed !== '' && typed === chosenLabel;
  useEffect(() => {
    if (showsChosen) highlightedIn(list)?.removeAttribute('data-combobox-selected');
  }, [showsChosen, list]);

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

  /** Tab takes a match of what was typed, even before the list is drawn. With nothing typed it only moves on. */
  function chooseByTab(event: KeyboardEvent<HTMLInputElement>): void {
    const search = event.currentTarget.value;
    if (event.key !== 'Tab' || !isInOpenList(event)) return;
    if (search === chosenLabel || searchWords(search).length === 0) return;
    const matches = filter({ options: data, search });
    const highlighted = highlightedIn(list)?.getAttribute('value');
    const match = matches.find((item) => String(item.value) === highlighted) ?? matches[0];
    if (!match || chosen.includes(match.value)) return;
    if (multiple) onChange([...chosen, match.value]);
    else onChange(match.value);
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
    onKeyDown: chooseByTab,
    scrollAreaProps: { viewportRef: setList },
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
      // The list is drawn after it opens, and may load later still: too late for Mantine to highlight its first option.
      selectFirstOptionOnChange={list !== null && options.length > 0 && !showsChosen}
      onKeyDownCapture={(event) => chooseByEnter(event, list)}
      {...(onLeave && {
        autoFocus: true,
        defaultDropdownOpened: true,
        onBlur: onLeave,
        onKeyUp: ({ key }: KeyboardEvent) => key === 'Escape' && onLeave(),
      })}
      onInput={({ currentTarget: { value: text } }) => {
        onType?.(text);
        // The clear button is out of the keyboard's reach.
        if (shared.clearable && text === '') onChange(null);
      }}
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
