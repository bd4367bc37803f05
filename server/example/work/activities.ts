import { daysOf } from '@shared/domain/calendar';
import { atClockTime, dayOf, HOUR, MINUTE, type Interval } from '@shared/domain/time';
import type { WorkDay } from '@shared/domain/work-policy';
import type { Scope } from '../../core/scope';
import { loadWorkDays } from '../../work/calendar/queries';
import { insertActivities } from '../../work/ledger/bulk';
import { lockHoursOf } from '../../work/ledger/locks';
import { daysAgo, peopleIn } from '../kit/helpers';
import { createRandom, type Random } from '../kit/random';

const HISTORY_DAYS = 91;

const DESCRIPTIONS: Record<string, string[]> = {
  Desenvolvimento: [
    'Integração com o faturamento',
    'Tela de pedidos',
    'Carga de dados históricos',
    'Revisão de código',
  ],
  Consultoria: ['Parametrização fiscal', 'Desenho do processo de compras', 'Análise de desempenho'],
  Reunião: ['Alinhamento semanal', 'Apresentação de resultados', 'Planejamento da próxima entrega'],
  Administrativo: ['Relatório de andamento', 'Organização da documentação'],
  Levantamento: ['Entrevistas com os usuários', 'Mapeamento de requisitos'],
  Testes: ['Roteiro de homologação', 'Testes de carga'],
  Ajustes: ['Correções da homologação', 'Ajuste de relatórios'],
  Treinamento: ['Treinamento dos usuários-chave'],
};

/** A day's blocks of work in seconds after midnight: mostly about eight hours, now and then a long day or a Saturday. */
function workBlocks({ kind, expected }: WorkDay, random: Random): Interval[] {
  if (expected === 0)
    return kind === 'saturday' && random.chance(0.08) ? [{ start: 9 * HOUR, end: 12.5 * HOUR }] : [];
  if (random.chance(0.02)) return [];
  const overtime = random.chance(0.12) ? random.between(30, 190) : random.between(-15, 10);
  const worked = expected + overtime * MINUTE;
  const arrival = 8 * HOUR + random.between(0, HOUR);
  const morning = Math.round((worked * random.between(40, 50)) / 100);
  const back = arrival + morning + random.between(55, 80) * MINUTE;
  const shifts = [
    { start: arrival, end: arrival + morning },
    { start: back, end: back + worked - morning },
  ];
  return shifts.flatMap(({ start, end }) => {
    const cut = start + Math.round(((end - start) * random.between(25, 70)) / 100);
    return random.chance(0.3)
      ? [{ start, end }]
      : [
          { start, end: cut },
          { start: cut, end },
        ];
  });
}

export async function fillActivities(scope: Scope): Promise<void> {
  const random = createRandom(50);
  const { db, zone, now } = scope;
  const days = daysOf({ from: daysAgo(scope, HISTORY_DAYS), to: dayOf(now, zone) });
  const choices = await db
    .selectFrom('projects')
    .innerJoin('activity_types as types', 'types.status_id', 'projects.status_id')
    .select([
      'projects.id as project_id',
      'client_id',
      'projects.created_at',
      'types.id as type_id',
      'types.name',
    ])
    .orderBy('projects.id')
    .orderBy('types.id')
    .execute();
  for (const { id: user_id } of await peopleIn(scope, 'admin', 'manager', 'consultant')) {
    // Each person keeps to some of the projects, as real people do.
    const own = choices.filter(({ project_id }) => (project_id + user_id) % 3 !== 0);
    const activities = (await loadWorkDays(scope, user_id, days))
      .flatMap((workDay) =>
        workBlocks(workDay, random).map(({ start, end }) => ({
          started_at: atClockTime(workDay.day, start, zone),
          ended_at: atClockTime(workDay.day, end, zone),
        })),
      )
      .filter(({ ended_at }) => ended_at < now)
      .map((times) => {
        const { project_id, client_id, type_id, name } = random.pick(
          own.filter((choice) => choice.client_id === null || choice.created_at < times.started_at),
        );
        const description = random.pick(DESCRIPTIONS[name] ?? [name]);
        const stamps = { created_at: times.started_at, updated_at: times.ended_at };
        return {
          project_id,
          client_id,
          type_id,
          description,
          mode: 'auto' as const,
          ...times,
          ...stamps,
        };
      });
    await insertActivities(scope, await lockHoursOf(scope, user_id), activities);
  }
}
