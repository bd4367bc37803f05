// Why a day's hours are BH, HE or neither. It words the server's figures and decides nothing.
import type { WorkedDay } from '@shared/api/work/hours-bank';
import { formatExactly } from '@shared/domain/duration';
import { ABSENCE_KINDS, hasToleranceAndBank, isRestDay } from '@shared/domain/work-policy';

/** A server of release 0.1.0 knows no shifts: there, a day stands alone. */
export const detailOf = (day: WorkedDay): NonNullable<WorkedDay['detail']> =>
  day.detail ?? {
    worked: day.covered,
    carried: 0,
    carried_over: 0,
    carried_extra: 0,
    night_extra: 0,
    debited: 0,
    has_bank: day.bank_cap > 0,
    tracked: true,
  };

function calendarOf({ holiday, kind, scheduled, absences }: WorkedDay): string[] {
  if (holiday) return [`Feriado: ${holiday}.`];
  if (scheduled === 0)
    return [{ saturday: 'Sábado.', rest: 'Domingo.', business: 'Sem jornada prevista.' }[kind]];
  return absences.map((absence) => {
    const name = absence.kind === 'other' ? 'Ausência' : ABSENCE_KINDS[absence.kind];
    return absence.seconds === scheduled
      ? `${name}: o dia todo.`
      : `${name}: ${formatExactly(absence.seconds)} da jornada.`;
  });
}

const split = (bank: number, extra: number): string =>
  [bank > 0 && `${formatExactly(bank)} de BH`, extra > 0 && `${formatExactly(extra)} de HE`]
    .filter(Boolean)
    .join(' e ');

function carriedOf(day: WorkedDay): string | false {
  const { carried, carried_over, carried_extra } = detailOf(day);
  const outcome = split(carried_over, carried_extra);
  return (
    carried > 0 &&
    `${formatExactly(carried)} são do turno que começou na véspera${outcome && `, com ${outcome}`}.`
  );
}

/** The seconds of the day's shift that came after midnight. */
function pastMidnight(day: WorkedDay): number {
  const { worked, carried } = detailOf(day);
  return worked - (day.covered - carried);
}

function excessOf(day: WorkedDay): string {
  const { expected, tolerance, bank_cap } = day;
  const { worked, carried_over, carried_extra, has_bank } = detailOf(day);
  const [bank, extra] = [day.time_over - carried_over, day.time_extra - carried_extra];
  const excess = `${formatExactly(worked - expected)} além do previsto`;
  if (worked - expected <= tolerance && bank + extra === 0)
    return `${excess}, dentro da tolerância de ${formatExactly(tolerance)}: não conta.`;
  if (bank + extra === 0) return `${excess}, que aparecem no dia seguinte.`;
  if (pastMidnight(day) > 0) return `${excess}: ${split(bank, extra)} neste dia, e o resto no dia seguinte.`;
  if (!has_bank) return `${excess}: sem banco de horas, tudo é HE.`;
  if (bank === 0)
    return `${excess}: ${day.in_bank ? 'o limite diário do banco é zero' : 'antes do início do banco'}, tudo é HE.`;
  if (extra === 0) return `${excess}, acima da tolerância de ${formatExactly(tolerance)}: tudo é BH.`;
  return `${excess}: ${formatExactly(bank_cap)} são BH, o limite do dia, e ${formatExactly(extra)} são HE.`;
}

function outcomeOf(day: WorkedDay): string | false {
  const { expected, short, tolerance } = day;
  const { worked, tracked } = detailOf(day);
  if (isRestDay(day) && day.covered > 0) return 'Em dia de descanso, tudo é HE.';
  if (day.missing) return day.covered > 0 ? 'Nenhum turno começou neste dia.' : 'Nada lançado.';
  if (worked === 0) return false;
  if (!hasToleranceAndBank(day)) return 'Em dia sem jornada, tudo é HE.';
  if (worked > expected) return excessOf(day);
  if (short > 0) return `Faltaram ${formatExactly(short)}.`;
  if (!tracked) return 'Dia anterior ao cadastro da pessoa: nada conta como falta.';
  if (worked === expected) return 'Jornada cumprida.';
  const lacking = `${formatExactly(expected - worked)} abaixo do previsto`;
  return expected - worked <= tolerance
    ? `${lacking}, dentro da tolerância de ${formatExactly(tolerance)}.`
    : `${lacking}.`;
}

export function explainDay(day: WorkedDay): string {
  const { in_bank, time_total, time_over, time_compensed, covered, night } = day;
  return [
    ...calendarOf(day),
    carriedOf(day),
    pastMidnight(day) > 0 && `O turno seguiu por ${formatExactly(pastMidnight(day))} depois da meia-noite.`,
    outcomeOf(day),
    day.overlaps &&
      `Sobreposição: ${formatExactly(time_total)} lançadas cobrem ${formatExactly(covered)} do relógio.`,
    night > 0 && `${formatExactly(night)} em horário noturno.`,
    in_bank && time_compensed > 0 && `O saldo cai ${formatExactly(time_compensed)}.`,
    !in_bank && time_over + time_compensed > 0 && 'Dia fora do banco de horas: não altera o saldo.',
  ]
    .filter(Boolean)
    .join(' ');
}
