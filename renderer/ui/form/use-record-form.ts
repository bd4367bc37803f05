import type { Endpoint, Reply } from '@shared/api/core/endpoint';
import type { Savable, Writer } from '@shared/client/writing/types';
import { use } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import type * as v from 'valibot';
import type { ResourceScreens } from '../../routing/screen';
import { usePasses } from '../../stores/access';
import { useLooseQuery, type QueryState } from '../../stores/queries';
import { notifyAndLeave } from '../notify';
import { useRouteId } from '../record/use-record';
import type { Doubt } from './doubts';
import { InDialogContext } from './in-dialog';
import { useForm, type Draft, type Fault, type Form, type Submission } from './use-form';

type Destination = 'list' | 'show' | 'back';

interface RecordFormOptions<
  Api extends Savable & { show: Endpoint },
  Values,
  Schema extends v.GenericSchema,
> {
  api: Api;
  screens: Pick<ResourceScreens, 'list' | 'show'>;
  schema: Schema | ((record: Reply<Api['show']> | undefined) => Schema);
  /** The fields of a new record, and of the one being edited. */
  values: (record: Reply<Api['show']> | undefined) => Values;
  check?: (
    values: Draft<NoInfer<Values>>,
    record: Reply<Api['show']> | undefined,
  ) => (Fault | null | false)[];
  doubts?: Doubt[];
  /** Saves whatever must exist first, such as an address, in the same transaction, and returns the body to send. */
  prepare?: (
    valid: v.InferOutput<Schema>,
    submission: Submission<Reply<Api['show']>>,
  ) => Promise<object> | object;
  /** Saves whatever needs the record's id, such as its files. */
  complete?: (id: number, writer: Writer) => Promise<void>;
  /** Whether a create that was stored unseen can be corrected by an update. By default it can. */
  correctable?: (valid: v.InferOutput<Schema>) => boolean;
  /** Runs once the record is saved, before the screen changes. */
  onSaved?: () => void;
  messages?: { created?: string; updated?: string };
  after?: { create?: Destination; update?: Destination };
}

export interface RecordForm<Values, Row = unknown> extends Form<Values> {
  editing: boolean;
  query: QueryState<Row>;
  cancel: () => void;
}

/** The location state of a link to a form that, once saved, returns to where the link is. */
export const COME_BACK = 'come-back';

const UPDATED = 'Atualização Realizada com Sucesso';

/** One form for a resource's create and edit screens: the route's `id` tells which. */
export function useRecordForm<
  Api extends Savable & { show: Endpoint },
  Values extends object,
  Schema extends v.GenericSchema,
>(options: RecordFormOptions<Api, Values, Schema>): RecordForm<Values, Reply<Api['show']>> {
  const { api, screens, schema, values, check, prepare, messages, after } = options;
  const dialog = use(InDialogContext);
  const routeId = useRouteId();
  const id = dialog ? null : routeId;
  const query = useLooseQuery<Reply<Api['show']>>(api.show, id === null ? null : { params: { id } });
  const record = query.data;
  const initial = values(record);
  const navigate = useNavigate();
  const location = useLocation();
  const hasHistory = location.key !== 'default';
  const afterCreate = location.state === COME_BACK ? 'back' : (after?.create ?? 'list');
  const mayShow = usePasses(screens.show);
  const mayList = usePasses(screens.list);

  function leave(destination: Destination, recordId: number | null): void {
    if (dialog) return dialog.close();
    if (destination === 'back' && hasHistory) return void navigate(-1);
    const toRecord = (destination !== 'list' || !mayList) && recordId !== null && mayShow;
    const otherwise = mayList ? screens.list.to() : '/';
    void navigate(toRecord ? screens.show.to({ id: recordId }) : otherwise, { replace: true });
  }

  const form = useForm({
    schema: typeof schema === 'function' ? schema(record) : schema,
    initial,
    record: record as object | undefined,
    check: check && ((draft) => check(draft, record)),
    doubts: options.doubts,
    submit: async (valid, submission) => {
      const saved = (await submission.together(async () => {
        const body = (await prepare?.(valid, submission as Submission<Reply<Api['show']>>)) ?? valid;
        return submission.save<Savable>(api, body as never, {
          record: submission.record,
          correctable: options.correctable?.(valid),
        });
      })) as { id: number };
      await options.complete?.(id ?? saved.id, submission);
      return saved;
    },
    onSaved: (saved) => {
      options.onSaved?.();
      notifyAndLeave(id ? (messages?.updated ?? UPDATED) : (messages?.created ?? 'Registro Criado'));
      leave(id ? (after?.update ?? 'show') : afterCreate, id ?? saved.id);
    },
  });

  return { ...form, editing: id !== null, query, cancel: () => leave('back', id) };
}

/** What the link to this form carried: see `CreateButton`'s `prefill`. */
export function usePrefill(): URLSearchParams {
  const [search] = useSearchParams();
  return use(InDialogContext)?.prefill ?? search;
}

export const usePrefilledId = (name: string): number | null => Number(usePrefill().get(name)) || null;
