import type { WorkedDay } from '@shared/api/work/hours-bank';
import { formatExactly } from '@shared/domain/duration';
import { ABSENCE_KINDS } from '@shared/domain/work-policy';

function calendarOf({ holiday, kind, scheduled, absences }: WorkedDay): string[] {
  if (holiday) return [`Feriado: ${holiday}.`];
  if (kind !== 'business') return [kind === 'saturday' ? 'Sábado.' : 'Domingo.'];
  if (scheduled === 0) return ['Sem jornada prevista.'];
  return absences.map((absence) => {
    const name = absence.kind === 'other' ? 'Ausência' : ABSENCE_KINDS[absence.kind];
    return absence.seconds === scheduled
      ? `${name}: o dia todo.`
      : `${name}: ${formatExactly(absence.seconds)} da jornada.`;
  });
}

function excessOf({ covered, expected, tolerance, bank_cap, time_over, time_extra }: WorkedDay): string {
  const excess = `${formatExactly(covered - expected)} além do previsto`;
  if (time_over + time_extra === 0)
    return `${excess}, dentro da tolerância de ${formatExactly(tolerance)}: não conta.`;
  if (time_over === 0) return `${excess}: sem banco de horas, tudo é HE.`;
  if (time_extra === 0) return `${excess}, acima da tolerância de ${formatExactly(tolerance)}: tudo é BH.`;
  return `${excess}: ${formatExactly(bank_cap)} são BH, o limite do dia, e ${formatExactly(time_extra)} são HE.`;
}

function outcomeOf(day: WorkedDay): string | false {
  const { covered, expected, short, tolerance } = day;
  if (day.kind !== 'business') return covered > 0 && 'Fora dos dias úteis, tudo é HE.';
  if (covered > expected) return excessOf(day);
  if (day.missing) return 'Nada lançado.';
  if (covered === 0) return false;
  if (short > 0) return `Faltaram ${formatExactly(short)}.`;
  if (covered === expected) return 'Jornada cumprida.';
  const lacking = `${formatExactly(expected - covered)} abaixo do previsto`;
  return expected - covered <= tolerance
    ? `${lacking}, dentro da tolerância de ${formatExactly(tolerance)}.`
    : `${lacking}.`;
}

/** Why a day's hours are BH, HE or neither. It words the server's figures and decides nothing. */
export function explainDay(day: WorkedDay): string {
  const { in_bank, time_total, time_over, time_compensed, covered, night } = day;
  return [
    ...calendarOf(day),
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
