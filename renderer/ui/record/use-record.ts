import type { Endpoint, Reply } from '@shared/api/core/endpoint';
import { useNavigate, useParams } from 'react-router-dom';
import type { RecordScreen, Screen } from '../../routing/screen';
import { useCan, usePasses } from '../../stores/access';
import { useLooseQuery, type QueryState } from '../../stores/queries';
import { confirmRemoval } from '../confirm';
import { notifyAndLeave } from '../notify';
import { useWrite } from '../writing/use-write';

export interface RecordState<Row = unknown> extends QueryState<Row> {
  id: number;
  resource: string;
  /** Null for those who may not edit. */
  editLink: string | null;
  /** Asks, deletes and returns to the list. Null for those who may not. */
  remove: (() => void) | null;
}

interface RecordOptions {
  /** "Deseja remover esse item?", by default. */
  removeQuestion?: string;
  removedMessage?: string;
  refreshMs?: number;
}

/** The route's `id`, or null on a route that has none. */
export function useRouteId(): number | null {
  const { id } = useParams();
  return id === undefined ? null : Number(id);
}

/** The record that the route names, and what the user may do with it. */
export function useRecord<Show extends Endpoint>(
  api: { list: Endpoint; show: Show; remove?: Endpoint },
  screens: { list: Screen; edit?: RecordScreen },
  { removeQuestion, removedMessage = 'Registro Removido', refreshMs }: RecordOptions = {},
): RecordState<Reply<Show>> {
  const id = useRouteId() ?? 0;
  const navigate = useNavigate();
  const query = useLooseQuery<Reply<Show>>(api.show, { params: { id } }, { refreshMs });
  const mayEdit = usePasses(screens.edit);
  const mayRemove = useCan(api.remove);
  const removal = useWrite(async ({ looseWrite }) => {
    if (!api.remove || !(await confirmRemoval(removeQuestion))) return;
    await looseWrite(api.remove, { params: { id } });
    notifyAndLeave(removedMessage);
    await navigate(screens.list.to(), { replace: true });
  });
  const isGone = query.error?.status === 404 || query.error?.status === 403;
  return {
    ...query,
    data: isGone ? undefined : query.data,
    id,
    resource: api.list.path,
    editLink: (mayEdit && screens.edit?.to({ id })) || null,
    remove: mayRemove ? removal.run : null,
  };
}
