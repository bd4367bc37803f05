import { addDays, type Day } from './calendar';

export interface Holiday {
  day: Day;
  name: string;
}

const FIXED_HOLIDAYS: { date: string; name: string; since?: number }[] = [
  { date: '01-01', name: 'Confraternização Universal' },
  { date: '04-21', name: 'Tiradentes' },
  { date: '05-01', name: 'Dia do Trabalho' },
  { date: '09-07', name: 'Independência do Brasil' },
  { date: '10-12', name: 'Nossa Senhora Aparecida' },
  { date: '11-02', name: 'Finados' },
  { date: '11-15', name: 'Proclamação da República' },
  { date: '11-20', name: 'Consciência Negra', since: 2024 },
  { date: '12-25', name: 'Natal' },
];

/** The Gregorian computus: the Sunday after the paschal full moon. */
function easterSunday(year: number): Day {
  const century = Math.floor(year / 100);
  const lunarYear = year % 19;
  const correction = century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25);
  const epact = (correction + 19 * lunarYear + 15) % 30;
  const fullMoon = epact - (epact === 29 || (epact === 28 && lunarYear > 10) ? 1 : 0);
  const moonWeekday = (year + Math.floor(year / 4) + fullMoon + 2 - century + Math.floor(century / 4)) % 7;
  return addDays(`${year}-03-28`, fullMoon - moonWeekday);
}

export function nationalHolidays(year: number): Holiday[] {
  const fixed = FIXED_HOLIDAYS.filter(({ since = 0 }) => year >= since);
  return [
    ...fixed.map(({ date, name }) => ({ day: `${year}-${date}`, name })),
    { day: addDays(easterSunday(year), -2), name: 'Sexta-feira Santa' },
  ].toSorted((a, b) => a.day.localeCompare(b.day));
}

/** Not national holidays: each company chooses whether it works on them. */
export function optionalHolidays(year: number): (Holiday & { option: 'carnival' | 'corpus_christi' })[] {
  const easter = easterSunday(year);
  return [
    { option: 'carnival', day: addDays(easter, -48), name: 'Segunda-feira de Carnaval' },
    { option: 'carnival', day: addDays(easter, -47), name: 'Terça-feira de Carnaval' },
    { option: 'corpus_christi', day: addDays(easter, 60), name: 'Corpus Christi' },
  ];
}
