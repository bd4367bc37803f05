import { validate, type FieldError } from '@shared/api/core/validate';
import { useEffect, useId, useRef, useState, type SyntheticEvent } from 'react';
import type * as v from 'valibot';
import { failureOf } from '../../stores/ask';
import { createSaver, type Save } from '../../stores/saver';
import { notify } from '../notify';
import { useEdits } from './use-edits';

/** What every input takes. Null is an empty field. */
export interface FieldProps<Value> {
  id?: string;
  value: Value | null | undefined;
  onChange: (value: Value | null) => void;
  error?: string;
}

type Draft<Values> = { [Name in keyof Values]: Values[Name] | null };
type Fault = Pick<FieldError, 'field' | 'message'>;

export interface FormControl {
  dirty: boolean;
  saving: boolean;
  /** Whether leaving now would lose something typed. */
  hasUnsaved: () => boolean;
  /** Holds what was typed until the form next opens. */
  keep?: () => void;
  onSubmit: (event: SyntheticEvent<HTMLFormElement>) => void;
}

export interface Form<Values> extends FormControl {
  values: Draft<Values>;
  set: (changes: Partial<Draft<Values>>) => void;
  field: <Name extends keyof Values & string>(name: Name) => FieldProps<NonNullable<Values[Name]>>;
}

export interface Submission {
  /** Creates or changes a record; safe to repeat when a later step fails. */
  save: Save;
  /** The fields that the user changed. */
  changed: string[];
}

export interface FormOptions<Values, Schema extends v.GenericSchema, Result> {
  schema: Schema;
  /** May change, as when the record is refreshed: the fields that the user has not touched follow it. */
  initial: Values;
  /** Rules that involve several fields. */
  check?: (values: Draft<Values>) => (Fault | null | false)[];
  submit: (valid: v.InferOutput<Schema>, submission: Submission) => Promise<Result>;
  onSaved?: (result: Result) => void;
  /** Starts over after saving. Otherwise the form stays busy until it leaves the screen. */
  repeats?: boolean;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a ?? '') === JSON.stringify(b ?? '');

export function useForm<Values extends object, Schema extends v.GenericSchema, Result>(
  options: FormOptions<Values, Schema, Result>,
): Form<Values> {
  const { schema, initial, check, submit, onSaved, repeats } = options;
  const prefix = `${useId()}-`;
  const [edits, setEdits, keep] = useEdits<Draft<Values>>(Object.keys(initial).join());
  const [errors, setErrors] = useState<Record<string, string | undefined>>({});
  const [saving, setSaving] = useState(false);
  const [save, setSave] = useState(() => createSaver());
  const progress = useRef({ busy: false, saved: false, mounted: true });

  useEffect(() => {
    const { current } = progress;
    current.mounted = true;
    return () => void (current.mounted = false);
  }, []);

  const values: Draft<Values> = { ...initial, ...edits };
  const changed = Object.keys(edits).filter(
    (name) => !isSame(Reflect.get(edits, name), Reflect.get(initial, name)),
  );

  function set(changes: Partial<Draft<Values>>): void {
    setEdits((current) => ({ ...current, ...changes }));
    setErrors((current) =>
      Object.fromEntries(Object.entries(current).filter(([name]) => !(name in changes))),
    );
  }

  /** Each goes under its field, and the first takes the focus. One with no field on screen is a toast. */
  function show(faults: Fault[], inputs: HTMLInputElement[]): void {
    const inputOf = ({ field }: Fault): HTMLElement | undefined =>
      inputs.find(({ id }) => id === prefix + field);
    setErrors(Object.fromEntries(faults.toReversed().map(({ field, message }) => [field, message])));
    inputs.find((input) => faults.some((fault) => inputOf(fault) === input))?.focus();
    const homeless = faults.filter((fault) => !inputOf(fault));
    if (homeless.length > 0) notify('error', homeless.map(({ message }) => message).join('\n'));
  }

  async function attempt(inputs: HTMLInputElement[]): Promise<void> {
    const result = validate(schema, values);
    const unreadable = inputs
      .filter((input) => input.validity.customError)
      .map((input) => ({ field: input.id.replace(prefix, ''), message: input.validationMessage }));
    const faults = [
      ...unreadable,
      ...(result.ok ? [] : result.errors),
      ...(check?.(values) ?? []).filter((fault) => !!fault),
    ];
    show(faults, inputs);
    if (!result.ok || faults.length > 0) return;

    progress.current.busy = true;
    setSaving(true);
    try {
      const saved = await submit(result.value, { save, changed });
      progress.current.saved = !repeats;
      if (progress.current.mounted) onSaved?.(saved);
      if (!repeats) return;
      setEdits({});
      setSave(() => createSaver());
    } catch (error) {
      const { fields, message } = failureOf(error);
      show(fields.length > 0 ? fields : [{ field: '', message }], inputs);
    }
    progress.current.busy = false;
    setSaving(false);
  }

  return {
    values,
    set,
    keep,
    saving,
    dirty: changed.length > 0,
    hasUnsaved: () => changed.length > 0 && !progress.current.saved,
    field: (name) => ({
      id: prefix + name,
      value: values[name] as never,
      error: errors[name],
      onChange: (value) => set({ [name]: value } as Partial<Draft<Values>>),
    }),
    onSubmit: (event) => {
      event.preventDefault();
      // React would pass it on from a form in a modal to the form that opened it.
      event.stopPropagation();
      const inputs = [...event.currentTarget.querySelectorAll<HTMLInputElement>('input, textarea')];
      if (!progress.current.busy) void attempt(inputs);
    },
  };
}
