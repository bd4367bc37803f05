import { Anchor, TextInput, type TextInputProps } from '@mantine/core';
import { bothReadings } from '@shared/domain/money';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { usePrinter } from '../writing/field-names';
import type { Bound } from './text';

export type ParsedProps<Value> = Bound<TextInputProps, Value>;

interface Reading<Value> {
  parse: (typed: string) => Value | null;
  format: (value: Value) => string;
  /** Said when the text cannot be read. */
  invalid: string;
  /** The marks that, before three digits, may group thousands or begin decimals here. The person is asked which. */
  doubted?: string;
}

/**
 * Takes a value however people type it, and tidies it when they leave the field. Text that cannot be read,
 * or that has two readings, stays as typed and marks the input invalid, which stops its form from saving.
 */
export function ParsedField<Value>({
  parse,
  format,
  invalid,
  doubted = '',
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
  const [larger, smaller] = rivalsOf(typing?.text ?? '');
  const question = larger && smaller && `É ${format(larger)} ou ${format(smaller)}?`;
  const fault = typing?.unreadable ? question || invalid : '';
  useEffect(() => input.current?.setCustomValidity(fault), [fault]);

  function rivalsOf(text: string): Value[] {
    const readings = bothReadings(text, doubted)
      .map(parse)
      .filter((reading) => reading !== null);
    return readings.length > 1 ? readings : [];
  }

  function choose(reading: Value): void {
    setDraft(null);
    onChange(reading);
    input.current?.focus();
  }

  const choice = (reading: Value): ReactNode => (
    <Anchor
      component="button"
      type="button"
      inherit
      fw={600}
      underline="always"
      onClick={() => choose(reading)}
    >
      {format(reading)}
    </Anchor>
  );

  function read(text: string): void {
    const blank = text.trim() === '';
    const parsed = blank || rivalsOf(text).length > 0 ? null : parse(text);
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

  const complaint = (typing?.left && fault) || error;
  return (
    <TextInput
      ref={input}
      autoComplete="off"
      classNames={{ input: 'figures' }}
      {...props}
      value={typing?.text ?? print(value)}
      error={
        complaint && larger && smaller ? (
          <>
            É {choice(larger)} ou {choice(smaller)}?
          </>
        ) : (
          complaint
        )
      }
      onChange={(event) => read(event.target.value)}
      onBlur={leave}
    />
  );
}
