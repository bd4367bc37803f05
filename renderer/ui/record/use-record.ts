import type { Endpoint, Reply } from '@shared/api/core/endpoint';
import { failedWith } from '@shared/client/call-error';
import { asSeen, type Savable } from '@shared/client/writing/types';
import { useNavigate, useParams } from 'react-router-dom';
import type { RecordScreen, Screen } from '../../routing/screen';
import { useCan, usePasses } from '../../stores/access';
import { useAdapter } from '../../stores/app-state';
import { failureOf } from '../../stores/ask';
import { useLooseQuery, type QueryState } from '../../stores/queries';
import { confirm, confirmRemoval } from '../confirm';
import { notify, notifyAndLeave } from '../notify';
import { useWrite } from '../writing/use-write';

export interface RecordState<Row = unknown> extends QueryState<Row> {
  id: number;
  resource: string;
  /** Null for those who may not edit. */
  editLink: string | null;
  /** Asks, deletes and returns to the list. Null for those who may not. */
  remove: (() => void) | null;
}

interface RecordOptions<Row> {
  /** "Deseja remover esse item?", by default. */
  removeQuestion?: string | ((record: Row) => string);
  removedMessage?: string;
  refreshMs?: number;
}

const confirmDeactivation = (refusal: string): Promise<boolean> =>
  confirm({
    title: 'Tornar Inativo em vez de remover?',
    detail: `${refusal.replace(/\.?$/, '.')} Um registro Inativo mantém o histórico e pode ser reativado.`,
    confirm: 'Tornar Inativo',
  });

/** The route's `id`, or null on a route that has none. */
export function useRouteId(): number | null {
  const { id } = useParams();
  return id === undefined ? null : Number(id);
}

/** The record that the route names, and what the user may do with it. */
export function useRecord<Show extends Endpoint>(
  api: { list: Endpoint; show: Show; update?: Endpoint; remove?: Endpoint },
  screens: { list: Screen; edit?: RecordScreen },
  { removeQuestion, removedMessage = 'Registro Removido', refreshMs }: RecordOptions<Reply<Show>> = {},
): RecordState<Reply<Show>> {
  const id = useRouteId() ?? 0;
  const navigate = useNavigate();
  const query = useLooseQuery<Reply<Show>>(api.show, { params: { id } }, { refreshMs });
  const mayEdit = usePasses(screens.edit);
  const mayRemove = useCan(api.remove);
  const takesOneField = useAdapter().takesPartialUpdates;
  const mayDeactivate = useCan(api.update) && takesOneField;
  const removal = useWrite(async ({ looseWrite, save }) => {
    const question =
      typeof removeQuestion === 'function' ? query.data && removeQuestion(query.data) : removeQuestion;
    if (!api.remove || !(await confirmRemoval(question ?? undefined))) return;
    try {
      await looseWrite(api.remove, { params: { id } });
    } catch (error) {
      const record = query.data as { active?: unknown } | undefined;
      if (!failedWith(error, 'ER_ROW_IS_REFERENCED_2') || !record?.active || !mayDeactivate) throw error;
      if (!(await confirmDeactivation(failureOf(error).message))) return;
      await save<Savable>(api, { active: 0 } as never, { record: asSeen(record) });
      return notify('success', 'O registro agora está Inativo');
    }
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
