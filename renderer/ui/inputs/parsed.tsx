import { TextInput, type TextInputProps } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { usePrinter } from '../writing/field-names';
import type { Bound } from './text';

export type ParsedProps<Value> = Bound<TextInputProps, Value>;

interface Reading<Value> {
  parse: (typed: string) => Value | null;
  format: (value: Value) => string;
  /** Said when the text cannot be read. */
  invalid: string;
}

/**
 * Takes a value however people type it, and tidies it when they leave the field. Text that cannot be read
 * stays as typed and marks the input invalid, which stops its form from saving.
 */
export function ParsedField<Value>({
  parse,
  format,
  invalid,
  value,
  onChange,
  error,
  ...props
}: ParsedProps<Value> & Reading<Value>): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const print = (shown: Value | null | undefined): string =>
    shown === null || shown === undefined ? '' : format(shown);
  usePrinter(props.id, print);
  // `over` is the value that the text was typed over: when that changes from outside, the text gives way.
  const [draft, setDraft] = useState<{
    text: string;
    over: string;
    unreadable: boolean;
    left?: boolean;
  } | null>(null);
  const typing = draft?.over === print(value) ? draft : null;
  const fault = typing?.unreadable ? invalid : '';
  useEffect(() => input.current?.setCustomValidity(fault), [fault]);

  function read(text: string): void {
    const blank = text.trim() === '';
    const parsed = blank ? null : parse(text);
    const unreadable = !blank && parsed === null;
    setDraft({ text, unreadable, over: print(unreadable ? value : parsed) });
    if (!unreadable) onChange(parsed);
  }

  function leave(): void {
    if (!typing?.unreadable) return setDraft(null);
    const complain = (): void => setDraft((now) => (now === typing ? { ...now, left: true } : now));
    // The message pushes down what is below, which would slip from under a click that has begun.
    if (document.querySelector(':active'))
      addEventListener('mouseup', complain, { once: true, capture: true });
    else complain();
  }

  return (
    <TextInput
      ref={input}
      autoComplete="off"
      classNames={{ input: 'figures' }}
      {...props}
      value={typing?.text ?? print(value)}
      error={(typing?.left && fault) || error}
      onChange={(event) => read(event.target.value)}
      onBlur={leave}
    />
  );
}
