// Goes down a sheet of hours as a person reads it: titles hold for the rows below, and days off are no work.
import type { Month } from '@shared/domain/calendar';
import { PUNCH_FIELDS, type ColumnMap, type ImportField } from '@shared/domain/import-fields';
import { fold } from '@shared/domain/search';
import { SheetDays } from './sheet-days';
import { cellValue, isFilled, quoted, RowFault, type TableRow, type Values } from './table';
import { readMonth, readTitles, type Titles } from './titles';

const DAY_OFF =
  /^(folga|feriado|ferias|falta|faltou|atestado|licenca|afastad[oa]|afastamento|abono|abonad[oa]|dsr|descanso|recesso|compensad[oa]|compensacao|ponto facultativo|emenda|ponte|banco de horas|holiday|vacation|day off)\b/;
const NO_WORK = /^(sab(ado)?|dom(ingo)?|fds|fim de semana|x+|f|n\/a)\.?$/;
const SUMMARY =
  /^(sub-?)?(total|totais|soma|saldo|resumo|media|horas? (trabalhad|extra|previst|norma|noturn|falta)|carga hor|banco de horas|dias (uteis|trabalhados)|faltas|atrasos|adicional|valor)/;
/** Begins with a number, or with the name of a weekday or a month before one. */
const LIKE_A_DATE = /^(?:(?!sem|m[eê]s|ano)\p{L}{3}[\p{L}-]*\.?[, -]+)?\d/iu;
const ZERO = /^[0:.,h ]*$/;
const TIME_FIELDS: ImportField[] = [...PUNCH_FIELDS, 'duration'];

export interface SheetHabits {
  month?: Month;
  /** The tab's name, which may be its month. */
  tab: string | null;
  /** False for a program's export, whose rows are complete. */
  byHand: boolean;
  /** The person's column names each one once, above their rows. */
  namesOnce?: boolean;
  /** The user has said whose hours these are, in place of the title. */
  personChosen?: boolean;
}

/** Why the row holds no hours, or else the values that stand in for its own cells. */
export type Verdict = { skip: string } | { given: Values; refusal?: string };

const minutesOf = (cell = ''): number => {
  const [, hours, minutes = 0] = /^(\d\d?)(?:[:h](\d\d))?/.exec(cell) ?? [];
  return Number(hours) * 60 + Number(minutes);
};

export class Timesheet {
  readonly days: SheetDays;
  /** Those that titles have named for some row. */
  readonly titledPeople = new Set<string>();
  private readonly columns: ColumnMap;
  private readonly habits: SheetHabits;
  private titles: Titles;
  private above: { date?: string; end?: string; person?: string; email?: string | null } = {};

  constructor(columns: ColumnMap, habits: SheetHabits) {
    this.columns = columns;
    this.habits = habits;
    this.days = new SheetDays(habits.month);
    this.titles = readMonth(habits.tab ?? '');
  }

  /** Takes in what a row that is not data says, and tells whether it said anything. */
  note({ cells }: TableRow): boolean {
    const said = this.habits.byHand ? readTitles(cells) : {};
    if (Object.keys(said).length === 0) return false;
    const isAnother = said.person && this.titles.person && said.person !== this.titles.person;
    this.titles = { ...this.titles, ...(isAnother && { email: undefined }), ...said };
    this.above = {};
    this.days.restart();
    return true;
  }

  read(row: TableRow): Verdict {
    const cell = (field: ImportField): string | null => cellValue(row.cells[this.columns[field] ?? -1]);
    const date = cell('start_date');
    const isDated = LIKE_A_DATE.test(date ?? '');
    const times = TIME_FIELDS.map(cell).filter((text) => text !== null);
    const hasEnd = /\d/.test(cell('end_date') ?? '') && cell('end_date') !== date;
    const hasHours = hasEnd || times.some((text) => /[1-9#]/.test(text));
    const clocks = PUNCH_FIELDS.map(cell)
      .filter((text) => text !== null)
      .filter((text) => /^\d/.test(text));
    const words = (): string[] => row.cells.filter(isFilled).map((text) => fold(text).trim());

    if (!(isDated && hasHours) && clocks.length < 2) {
      if (!isDated && words().some((word) => SUMMARY.test(word))) return { skip: 'Linha de totais' };
      if (!(isDated && times.length > 0) && !/^\d/.test(words()[0] ?? '') && this.note(row))
        return { skip: 'Título, que vale para as linhas abaixo' };
      if (!isDated && !hasHours) return { skip: 'Texto sem data nem horas' };
      if (!date && words().every((word) => !/\p{L}{2}/u.test(word)) && clocks.length === 0)
        return { skip: 'Linha de totais' };
    }
    const given = this.carried(cell);
    const follows =
      this.habits.byHand && clocks.length > 1 && minutesOf(clocks[0]) >= minutesOf(this.above.end ?? '0');
    // A merged cell gives its date to the day's first row alone.
    const day = date
      ? this.days.complete(date, cell('weekday') ?? '', this.titles)
      : follows && !/\d{4}/.test(clocks[0]?.slice(0, 10) ?? '')
        ? this.above.date
        : undefined;
    if (typeof day === 'string') given.start_date = day;
    Object.assign(this.above, {
      date: given.start_date ?? (day ? undefined : date) ?? undefined,
      end: clocks.at(-1),
    });
    if (row.fault) return { given };

    const dayOff = (): string | undefined =>
      row.cells.find((text) => DAY_OFF.test(fold(text).trim()))?.trim();
    const isIdle = (text: string): boolean =>
      ZERO.test(text) || NO_WORK.test(fold(text)) || DAY_OFF.test(fold(text));
    if (!hasEnd && !/\d:\d/.test(date ?? '') && times.every(isIdle)) {
      const reason = dayOff();
      if (reason) return { skip: `Dia sem trabalho: ${quoted(reason)}` };
      // Work that is described but not timed is a slip, and is refused.
      if (!cell('description') || words().some((word) => NO_WORK.test(word)))
        return { skip: 'Dia sem horas' };
    }
    if (day instanceof RowFault) return { given, refusal: day.reason };
    const isUntimed =
      this.habits.byHand && !hasEnd && clocks.every((text) => ZERO.test(text)) && !/\d:\d/.test(date ?? '');
    const leave =
      isUntimed &&
      row.cells.find(
        (text) => text.length < 25 && DAY_OFF.exec(fold(text).trim())?.[0] === fold(text).trim(),
      );
    if (leave && PUNCH_FIELDS.some((field) => this.columns[field] !== undefined))
      return { skip: `Dia sem trabalho: ${quoted(leave)}` };
    return leave
      ? { given, refusal: `A linha tem horas, mas diz ${quoted(leave)}. Se houve trabalho, descreva-o` }
      : { given };
  }

  /** What the titles or the rows above say, where this row says nothing. */
  private carried(cell: (field: ImportField) => string | null): Values {
    const { titles, habits } = this;
    const given: Values = {};
    if (titles.client && !cell('client')) given.client = titles.client;
    if (titles.project && !cell('project') && !cell('project_code') && !cell('ticket'))
      given.project = titles.project;
    const person = cell('person');
    if (person) {
      if (person !== this.above.person) {
        this.days.restart();
        this.above = { person: [person, cell('last_name')].filter(Boolean).join(' '), email: cell('email') };
      }
    } else if (cell('email') || habits.personChosen) {
      return given;
    } else if (habits.namesOnce && this.above.person) {
      Object.assign(given, { person: this.above.person, email: this.above.email });
    } else if (titles.person) {
      Object.assign(given, { person: titles.person, email: titles.email });
      this.titledPeople.add(titles.person);
    }
    return given;
  }
}
