// What the server and its threads say to each other.
import type { Instant } from '@shared/domain/time';
import { InvalidInput, Refusal } from '../../core/refusals';

/** An error loses its class and its fields on the way, so they travel as data. */
interface PackedError {
  family: 'refusal' | 'input' | 'other';
  fields: object;
}

export type ToThread =
  | { type: 'run'; name: string; input: unknown; now: Instant }
  /** The answer to `wants-to-write`. */
  | { type: 'may-write' };

export type FromThread =
  | { type: 'ready' }
  | { type: 'progress'; progress: number }
  | { type: 'wants-to-write' }
  | { type: 'wrote' }
  | { type: 'wake-job'; name: string }
  | { type: 'done'; output: unknown; heapBytes: number }
  | { type: 'failed'; error: PackedError };

export function packError(thrown: unknown): PackedError {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const { message, stack } = error;
  if (error instanceof InvalidInput) return { family: 'input', fields: { message, errors: error.errors } };
  const plain = Object.entries(error).filter(([, value]) => ['string', 'number'].includes(typeof value));
  return {
    family: error instanceof Refusal ? 'refusal' : 'other',
    fields: { ...Object.fromEntries(plain), message, stack },
  };
}

export function unpackError({ family, fields }: PackedError): Error {
  const prototype = { refusal: Refusal, input: InvalidInput, other: Error }[family].prototype;
  return Object.assign(Object.setPrototypeOf(new Error(), prototype) as Error, fields);
}
