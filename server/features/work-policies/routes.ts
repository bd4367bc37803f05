import { ALWAYS, workPolicies, type WorkPolicyRecord } from '@shared/api/work-policies';
import { presentStamps, REMOVED } from '../../core/present';
import {
  deleteRecord,
  findRecord,
  insertRecord,
  lockRecord,
  updateRecord,
  type Row,
} from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { writeSetting } from '../../core/settings';
import { paginate, refine } from '../../db/lists';
import { route } from '../../http/route';
import { daysTouched, lockUsers, recomputeOpenDays, rewriteSlices } from '../activities/slices';

type PolicyRow = Row<'work_policies'>;

const presentPolicy = (row: PolicyRow, zone: string): WorkPolicyRecord => ({
  id: row.id,
  starts_on: row.starts_on,
  daily_seconds: row.daily_seconds,
  commercial_start: row.commercial_start,
  commercial_end: row.commercial_end,
  tolerance: row.tolerance,
  bank_cap: row.bank_cap,
  bank_months: row.bank_months,
  debits_short_days: row.debits_short_days,
  carnival: row.carnival,
  corpus_christi: row.corpus_christi,
  ...presentStamps(row, zone),
});

async function apply(scope: Scope, policy: PolicyRow, before = policy): Promise<WorkPolicyRecord> {
  if (policy.commercial_end <= policy.commercial_start) {
    throw invalid('commercial_end', 'O horário comercial deve terminar depois de começar');
  }
  if (before.starts_on === ALWAYS && policy.starts_on !== ALWAYS) {
    throw invalid(
      'starts_on',
      'A primeira jornada vale desde sempre. Crie outra para mudar a partir de uma data.',
    );
  }
  await recomputeOpenDays(scope, {
    from: policy.starts_on < before.starts_on ? policy.starts_on : before.starts_on,
  });
  return presentPolicy(policy, scope.zone);
}

export const routes = [
  route(workPolicies.list, ({ db, query, zone }) => {
    const rows = refine(db.selectFrom('work_policies').selectAll(), query, {
      sorts: { starts_on: 'starts_on', id: 'id' },
      defaultSort: { key: 'starts_on', direction: 'desc' },
    });
    return paginate(rows, query, (page) => page.map((row) => presentPolicy(row, zone)));
  }),

  route(workPolicies.show, async (context) =>
    presentPolicy(found(await findRecord(context, 'work_policies', context.params.id)), context.zone),
  ),

  route(workPolicies.create, async (context) =>
    apply(context, await insertRecord(context, 'work_policies', context.body)),
  ),

  route(workPolicies.update, async (context) => {
    const before = await lockRecord(context, 'work_policies', context.params.id);
    return apply(context, await updateRecord(context, 'work_policies', before.id, context.body), before);
  }),

  route(workPolicies.remove, async (context) => {
    const { starts_on } = await deleteRecord(context, 'work_policies', context.params.id);
    if (starts_on === ALWAYS) throw conflict('A primeira jornada não pode ser removida, apenas alterada.');
    await recomputeOpenDays(context, { from: starts_on });
    return REMOVED;
  }),

  route(workPolicies.setTimeZone, async (context) => {
    const { db, body } = context;
    const userIds = await lockUsers(context);
    if (await db.selectFrom('closed_months').select('month').limit(1).executeTakeFirst()) {
      throw conflict(
        'O fuso horário não pode mudar depois que um mês foi fechado, pois mudaria as horas dele.',
      );
    }
    await writeSetting(context, 'time_zone', body.time_zone);
    // Midnight moves, so every day is cut anew.
    await db.deleteFrom('activity_slices').execute();
    for (const id of userIds) {
      const spans = await db
        .selectFrom('activities')
        .select(['started_at', 'ended_at'])
        .where('user_id', '=', id)
        .execute();
      await rewriteSlices(
        { ...context, zone: body.time_zone },
        id,
        spans.flatMap((span) => daysTouched(span, body.time_zone)),
      );
    }
    return { message: 'Fuso horário alterado' };
  }),
];
