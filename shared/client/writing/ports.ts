import type { Endpoint } from '../../api/core/endpoint';
import type { LooseInput } from '../../api/core/request';
import type { Adapter } from '../adapter';
import { CallError } from '../call-error';

export type Values = Record<string, unknown>;
export type Row = { id: number } & Values;

/** A field whose stored value is not the one on screen. */
export interface Difference {
  field: string;
  stored: unknown;
  mine: unknown;
}

/** What only the person can settle. Null, or false, goes back to the form and sends nothing. */
export interface Questions {
  /** Someone else changed these fields too. Answers those in which the person's own value is to stand. */
  chooseValues: (differences: Difference[]) => Promise<string[] | null>;
  /** The earlier try was stored, with other values, and cannot be corrected. */
  keepStored: (differences: Difference[]) => Promise<'keep' | 'add' | null>;
  /** This server cannot tell whether the earlier try was stored. */
  riskRepeat: () => Promise<boolean>;
}

export interface Ports {
  adapter: () => Adapter;
  /** Throws a `CallError` on failure. */
  send: (endpoint: Endpoint, input: LooseInput) => Promise<unknown>;
  questions: Questions;
}

/** The code of the failure that ends a write which the person chose not to go on with. */
export const DECLINED = 'DECLINED';

export const declined = (): CallError =>
  new CallError({ status: 409, code: DECLINED, message: 'Nada foi gravado agora.', fields: [] });
