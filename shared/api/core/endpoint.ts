import type * as v from 'valibot';
import type { Permission } from '../../permissions';

export const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;
export type Method = (typeof METHODS)[number];

export type ExportFormat = 'xlsx' | 'csv' | 'pdf';

/** Anyone, any signed-in user, or the holder of a permission (in a list: of any one of them). */
export type Access = 'public' | 'signed-in' | Permission | readonly Permission[];

export interface Endpoint {
  method: Method;
  /** Under `/v1`. A parameter named `id` or ending in `Id` is a number. */
  path: string;
  summary: string;
  access: Access;
  /** Users linked to a client are refused, whatever their role, unless this is set. */
  openToClients?: boolean;
  /** Someone who has yet to set up the second factor that their role requires is refused, unless this is set. */
  openBeforeEnrolment?: boolean;
  /** The reply is never stored, so an idempotency key does not repeat it: the write runs again. */
  secretReply?: boolean;
  /** Lets any internal user call this list without `access`, and get only these fields of each row. */
  picker?: v.GenericSchema & { entries: v.ObjectEntries };
  /** The capability that announces an endpoint which is not in the specification. */
  addition?: string;
  /** Whether it runs in a write transaction. By default every method but GET does. */
  writes?: boolean;
  query?: v.GenericSchema;
  body?: v.GenericSchema;
  /** Takes multipart form data: `files[]`, with the `body` fields beside it. */
  upload?: boolean;
  /** With `export=FORMAT` in the query, the answer is the URL of a file with every filtered row. */
  exports?: readonly ExportFormat[];
  response: v.GenericSchema;
  status?: 200 | 201;
}

export const endpoint = <const E extends Endpoint>(declaration: E): E => declaration;

export const isWrite = ({ method, writes }: Endpoint): boolean => writes ?? method !== 'GET';

export const isNumericParam = (name: string): boolean => name === 'id' || name.endsWith('Id');

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

export type Params<E extends Endpoint> = {
  [Name in ParamNames<E['path']>]: Name extends 'id' | `${string}Id` ? number : string;
};

type Input<Schema> = Schema extends v.GenericSchema ? v.InferInput<Schema> : undefined;
type Output<Schema> = Schema extends v.GenericSchema ? v.InferOutput<Schema> : undefined;
type Part<E, Name extends string> = E extends { [Key in Name]: infer Schema } ? Schema : undefined;

/** What a caller sends. */
export type QueryInput<E extends Endpoint> = Input<Part<E, 'query'>>;
export type BodyInput<E extends Endpoint> = Input<Part<E, 'body'>>;
/** What a handler gets, once validated. */
export type Query<E extends Endpoint> = Output<Part<E, 'query'>>;
export type Body<E extends Endpoint> = Output<Part<E, 'body'>>;

export type Reply<E extends Endpoint> = v.InferOutput<E['response']>;
export type PickerRow<E extends Endpoint> = Output<Part<E, 'picker'>>;
