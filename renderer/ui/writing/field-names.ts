// How a question names a form's fields and prints their values: as the inputs themselves do.
import { comparable } from '@shared/api/core/saving';
import { useEffect } from 'react';

export interface FieldNames {
  /** Undefined for a field that has no input. */
  label: (field: string) => string | undefined;
  print: (field: string, value: unknown) => string;
}

const printers = new Map<string, (value: never) => string>();

/** An input whose text is not its value, such as cents or an id, says here how it prints one. */
export function usePrinter(id: string | undefined, print: (value: never) => string): void {
  useEffect(() => {
    if (!id) return undefined;
    printers.set(id, print);
    return () => void printers.delete(id);
  });
}

export function printPlainly(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) return value.map(printPlainly).join(', ');
  if (typeof value === 'object') return printPlainly('name' in value ? value.name : Object.values(value));
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return text.startsWith('<') ? new DOMParser().parseFromString(text, 'text/html').body.textContent : text;
}

function namedByInputs(idOf: (field: string) => string): FieldNames {
  const inputOf = (field: string): HTMLInputElement | null =>
    document.getElementById(idOf(field)) as HTMLInputElement | null;
  return {
    label: (field) =>
      (inputOf(field)?.labels?.[0] ?? document.getElementById(`${idOf(field)}-label`))?.textContent ??
      inputOf(field)?.ariaLabel ??
      undefined,
    print(field, value) {
      const plain = comparable(value);
      if (inputOf(field)?.type === 'checkbox') return plain ? 'Sim' : 'Não';
      return (plain !== null && printers.get(idOf(field))?.(plain as never)) || printPlainly(value);
    },
  };
}

/** The fields of the form whose inputs' ids start with `prefix`. A form with one input has only that to name. */
export const fieldsOfForm = (prefix: string, names: string[]): FieldNames =>
  namedByInputs((field) => prefix + (names.length === 1 ? names[0] : field));

/** For an input that is saved at once, outside any form. */
export const fieldOfInput = (id: string): FieldNames => namedByInputs(() => id);
