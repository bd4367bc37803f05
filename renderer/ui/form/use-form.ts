import { validate, type FieldError } from '@shared/api/core/validate';
import { DECLINED, declined } from '@shared/client/writing/ports';
import { asSeen, type Seen, type Writer } from '@shared/client/writing/types';
import { useEffect, useId, useMemo, useRef, useState, type SyntheticEvent } from 'react';
import type * as v from 'valibot';
import { failureOf } from '../../stores/ask';
import { showFailure } from '../notify';
import { fieldsOfForm } from '../writing/field-names';
import { createIntention } from '../writing/intention';
import { raiseDoubts, type Correction, type Doubt } from './doubts';
import { useEdits } from './use-edits';

/** What every input takes. Null is an empty field. */
export interface FieldProps<Value> {
  id?: string;
  value: Value | null | undefined;
  onChange: (value: Value | null) => void;
  error?: string;
}

export type Draft<Values> = { [Name in keyof Values]: Values[Name] | null };
export type Fault = Pick<FieldError, 'field' | 'message'>;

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

export interface Submission<Row = undefined> extends Writer {
  /** The form's `record`, as it was when the user began to change it. */
  record: Seen<NonNullable<Row>> | undefined;
  /** The fields that the user changed. */
  changed: string[];
}

export interface FormOptions<Values, Schema extends v.GenericSchema, Result, Row = undefined> {
  schema: Schema;
  /** May change, as when the record is refreshed: the fields that the user has not touched follow it. */
  initial: Values;
  /** The record being edited, from which `initial` comes. */
  record?: Row;
  /** Rules that involve several fields. */
  check?: (values: Draft<Values>) => (Fault | null | false)[];
  /** Values that are legal but probably a slip: the person is asked before they are saved. */
  doubts?: Doubt[];
  submit: (valid: v.InferOutput<Schema>, submission: Submission<Row>) => Promise<Result>;
  onSaved?: (result: Result) => void;
  /** Starts over after saving. Otherwise the form stays busy until it leaves the screen. */
  repeats?: boolean;
  /** For a form whose draft survives a restart: the name under which an unanswered try does too. */
  remember?: string;
}

interface ShownFault {
  message: string;
  wasEmpty: boolean;
}

const FOCUS_DELAY_MS = 50;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a ?? '') === JSON.stringify(b ?? '');

export function useForm<Values extends object, Schema extends v.GenericSchema, Result, Row = undefined>(
  options: FormOptions<Values, Schema, Result, Row>,
): Form<Values> {
  const { schema, initial, check, doubts = [], submit, onSaved, repeats, remember } = options;
  const prefix = `${useId()}-`;
  const [edits, setEdits, keep] = useEdits<Draft<Values>>(Object.keys(initial).join());
  const [errors, setErrors] = useState<Partial<Record<string, ShownFault>>>({});
  const [saving, setSaving] = useState(false);
  const intention = useMemo(() => createIntention({ remember }), [remember]);
  const settled = useRef(new Set<string>());
  const [seen, setSeen] = useState<Row>();
  const clearFailure = useRef<() => void>(undefined);
  const progress = useRef({ busy: false, saved: false, mounted: true });

  useEffect(() => {
    const { current } = progress;
    current.mounted = true;
    return () => {
      current.mounted = false;
      clearFailure.current?.();
    };
  }, []);

  const values: Draft<Values> = { ...initial, ...edits };
  const changed = Object.keys(edits).filter(
    (name) => !isSame(Reflect.get(edits, name), Reflect.get(initial, name)),
  );

  const isEmpty = (name: string): boolean => isSame(Reflect.get(values, name), '');
  /** A default that arrives late answers the complaint about its empty field. */
  const errorOf = (name: string): string | undefined =>
    errors[name]?.wasEmpty && !isEmpty(name) ? undefined : errors[name]?.message;

  function set(changes: Partial<Draft<Values>>): void {
    setSeen((first) => first ?? options.record);
    setEdits((current) => ({ ...current, ...changes }));
    setErrors((current) =>
      Object.fromEntries(Object.entries(current).filter(([name]) => !(name in changes))),
    );
  }

  /** Each goes under its field, and the first takes the focus. One with no field on screen is a toast. */
  function show(faults: Fault[], inputs: HTMLInputElement[]): void {
    const inputOf = ({ field }: Fault): HTMLElement | undefined =>
      inputs.find(({ id }) => id === prefix + field);
    setErrors(
      Object.fromEntries(
        faults.toReversed().map(({ field, message }) => [field, { message, wasEmpty: isEmpty(field) }]),
      ),
    );
    inputs.find((input) => faults.some((fault) => inputOf(fault) === input))?.focus();
    const homeless = faults.filter((fault) => !inputOf(fault));
    clearFailure.current?.();
    if (homeless.length > 0)
      clearFailure.current = showFailure(homeless.map(({ message }) => message).join('\n'));
  }

  /** Answers the corrections that the person accepted. */
  async function askAboutDoubts(valid: object, inputs: HTMLInputElement[]): Promise<Correction> {
    const answer = await raiseDoubts(doubts, {
      valid: { ...values, ...valid },
      record: options.record ? { ...options.record } : undefined,
      changed,
      settled: settled.current,
    });
    if (typeof answer !== 'string') return answer;
    // The dialog gives the focus back to where it was as it closes.
    setTimeout(() => inputs.find(({ id }) => id === prefix + answer)?.focus(), FOCUS_DELAY_MS);
    throw declined();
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
      const { values: fixed, afterSave } = await askAboutDoubts(result.value as object, inputs);
      const corrected = Object.keys(fixed);
      if (corrected.length > 0) set(fixed as Partial<Draft<Values>>);
      const valid = Object.assign(result.value as object, fixed);
      const touched = [...new Set([...changed, ...corrected])];
      const shown = seen ?? options.record;
      const record = shown ? asSeen(shown) : undefined;
      // A value that `submit` worked out is no input's, and is compared with the record instead.
      const wasChanged = (name: string, value: unknown): boolean | undefined =>
        name in initial && value === Reflect.get(valid, name) ? touched.includes(name) : undefined;
      const saved = await intention.run((writer) => submit(valid, { ...writer, record, changed: touched }), {
        wasChanged,
        fields: fieldsOfForm(prefix, Object.keys(initial)),
      });
      await afterSave?.();
      progress.current.saved = !repeats;
      if (progress.current.mounted) onSaved?.(saved);
      if (!repeats) return;
      setEdits({});
      setSeen(undefined);
      settled.current.clear();
    } catch (error) {
      const { code, fields, message } = failureOf(error);
      if (code !== DECLINED) show(fields.length > 0 ? fields : [{ field: '', message }], inputs);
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
      error: errorOf(name),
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
