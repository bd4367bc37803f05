import type { BodyInput, Endpoint, Reply } from '../../api/core/endpoint';
import type { CallInput } from '../../api/core/request';
import type { Search } from './tries';

declare const seen: unique symbol;

/** A record as it was when the person began to change it. A form hands it to `submit`. */
export type Seen<Row> = Row & { readonly [seen]: true };

/** For a record that cannot have been refreshed since it was shown, or a part of a `Seen` one. */
export const asSeen = <Row>(row: Row): Seen<Row> => row as Seen<Row>;

export interface Savable {
  list?: Endpoint;
  show?: Endpoint;
  /** Finds the record in `show`'s reply, where that is not the record itself. */
  recordIn?: (reply: never) => object | null | undefined;
  create?: Endpoint;
  update?: Endpoint;
  remove?: Endpoint;
}

export interface Target {
  /** The record to change. Without it, or with a draft that has no id, one is created. */
  record?: Seen<object> | null;
  /** The path's other parameters, for a resource nested in another. */
  params?: object;
  /** False where an update cannot redo what the create did, such as make instalments. */
  correctable?: boolean;
  /** Names one row of a form that holds several, such as the items of a quote. */
  step?: string | number;
}

type Saved<Api extends Savable> = Api extends { create: infer E extends Endpoint }
  ? E
  : Api extends { update: infer E extends Endpoint }
    ? E
    : Endpoint;

export type Save = <Api extends Savable>(
  api: Api,
  body: Partial<BodyInput<Saved<Api>>>,
  target?: Target,
) => Promise<Reply<Saved<Api>>>;

export interface WriteOptions<Input> {
  /** Tells apart several writes to one path. */
  step?: string | number;
  search?: Search;
  /** What is still to be done once an earlier try proves stored, or null for nothing. Otherwise the person is asked. */
  remainder?: (stored: Input, wanted: Input) => Input | null;
}

export type Write = <E extends Endpoint>(
  endpoint: E,
  input: CallInput<E>,
  options?: WriteOptions<CallInput<E>>,
) => Promise<Reply<E>>;

/** The writes of one intention. Run again after a failure, they store the current values, once. */
export interface Writer {
  /** Creates or changes a record. */
  save: Save;
  /** Any other write. */
  write: Write;
  /** Removes what an earlier try of this `save` created, if it did: for a row since taken out of the form. */
  discard: (api: Savable, target: Omit<Target, 'record'>) => Promise<void>;
  /** For an endpoint that is not known statically. */
  looseWrite: (endpoint: Endpoint, input: { params?: object; body?: unknown }) => Promise<unknown>;
  /**
   * Makes the writes in `work` one transaction, where the server can. Inside, use only the `id` of a reply; the
   * reply that `work` returns comes back whole. `work` may run again.
   */
  together: <Result>(work: () => Promise<Result>) => Promise<Result>;
}
