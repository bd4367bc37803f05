import type { WorkedDay } from '@shared/api/work/hours-bank';
import { HOUR, MINUTE } from '@shared/domain/time';
import { expect, test } from 'vitest';
import { detailOf, explainDay } from './explain';

const worked = (covered: number, fields: Partial<WorkedDay> = {}): WorkedDay => ({
  day: '2026-03-10',
  kind: 'business',
  holiday: null,
  scheduled: 8 * HOUR,
  expected: 8 * HOUR,
  absences: [],
  commercial_start: 8 * HOUR,
  commercial_end: 18 * HOUR,
  tolerance: 10 * MINUTE,
  bank_cap: 2 * HOUR,
  in_bank: true,
  locked: false,
  time_total: covered,
  time_over: 0,
  time_extra: 0,
  time_compensed: 0,
  covered,
  night: 0,
  short: 0,
  missing: false,
  overlaps: false,
  detail: undefined,
  ...fields,
});

const withDetail = (day: WorkedDay, detail: object): WorkedDay => ({
  ...day,
  detail: { ...detailOf(day), ...detail },
});

test.each<[string, WorkedDay]>([
  ['00:08 além do previsto, dentro da tolerância de 00:10: não conta.', worked(8 * HOUR + 8 * MINUTE)],
  [
    '00:10:01 além do previsto, acima da tolerância de 00:10: tudo é BH.',
    worked(8 * HOUR + 601, { time_over: 601 }),
  ],
  [
    '03:30 além do previsto: 02:00 são BH, o limite do dia, e 01:30 são HE.',
    worked(11.5 * HOUR, { time_over: 2 * HOUR, time_extra: 1.5 * HOUR }),
  ],
  [
    '01:00 além do previsto: sem banco de horas, tudo é HE.',
    worked(9 * HOUR, { bank_cap: 0, in_bank: false, time_extra: HOUR }),
  ],
  [
    'Jornada cumprida. Sobreposição: 10:00 lançadas cobrem 08:00 do relógio.',
    worked(8 * HOUR, { time_total: 10 * HOUR, overlaps: true }),
  ],
  [
    'Compensação: 04:00 da jornada. Jornada cumprida. O saldo cai 04:00.',
    worked(4 * HOUR, {
      expected: 4 * HOUR,
      time_compensed: 4 * HOUR,
      absences: [{ kind: 'compensation', seconds: 4 * HOUR }],
    }),
  ],
  [
    'Feriado: Tiradentes. Em dia de descanso, tudo é HE.',
    worked(HOUR, { kind: 'rest', holiday: 'Tiradentes', scheduled: 0, expected: 0, time_extra: HOUR }),
  ],
  [
    'O turno seguiu por 02:00 depois da meia-noite. 04:00 além do previsto: 02:00 de BH neste dia, e o resto no dia seguinte.',
    withDetail(worked(10 * HOUR, { time_over: 2 * HOUR }), { worked: 12 * HOUR }),
  ],
  [
    '02:00 são do turno que começou na véspera, com 02:00 de HE. Jornada cumprida.',
    withDetail(worked(10 * HOUR, { time_extra: 2 * HOUR }), {
      worked: 8 * HOUR,
      carried: 2 * HOUR,
      carried_extra: 2 * HOUR,
    }),
  ],
  [
    '02:00 além do previsto: antes do início do banco, tudo é HE.',
    worked(10 * HOUR, { in_bank: false, time_extra: 2 * HOUR }),
  ],
  ['Jornada cumprida.', worked(4 * HOUR, { kind: 'saturday', scheduled: 4 * HOUR, expected: 4 * HOUR })],
  ['Faltaram 02:00.', worked(6 * HOUR, { short: 2 * HOUR })],
  ['Nada lançado.', worked(0, { short: 8 * HOUR, missing: true })],
])('%s', (sentence, day) => {
  expect(explainDay(day)).toBe(sentence);
});
