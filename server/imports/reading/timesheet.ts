// Goes down a sheet of hours as a person reads it: titles hold for the rows below, and days off are no work.
import type { Month } from '@shared/domain/calendar';
import { PUNCH_FIELDS, type ColumnMap } from '@shared/domain/import-fields';
import { isPartialDate, SheetDays } from './sheet-days';
import { SheetRow } from './sheet-row';
import { filledCount, quoted, RowFault, type TableRow, type Values } from './table';
import { readMonthCells, readTitles, type Titles } from './titles';

const TITLE = 'Título, que vale para as linhas abaixo';

export interface SheetHabits {
  month?: Month;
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
  private titles: Titles = {};
  /** What the columns of month and year last said, since a merged cell says it once. */
  private beside: Titles = {};
  private tabsOpened = 0;
  private above: { date?: string; end?: string; person?: string; email?: string | null } = {};

  constructor(columns: ColumnMap, habits: SheetHabits) {
    this.columns = columns;
    this.habits = habits;
    this.days = new SheetDays(habits.month);
  }

  /** Begins a tab, with what its name says. */
  open(titles: Titles): void {
    [this.titles, this.beside, this.above] = [titles, {}, {}];
    this.tabsOpened++;
    this.days.restart();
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

  read(line: TableRow): Verdict {
    const row = new SheetRow(line.cells, this.columns);
    // A program's export is long, and its rows need none of what follows.
    if (!this.habits.byHand && row.isDated && row.hasHours) return { given: {} };
    Object.assign(this.beside, readMonthCells(row.cell('month'), row.cell('year')));
    const skip = this.whyNotDay(line, row);
    if (skip) return { skip };
    const given = this.carried(row);
    const day = this.dayOf(row);
    if (typeof day === 'string') given.start_date = day;
    if (line.fault) return { given };

    const idle = row.whyIdle;
    if (idle) return { skip: idle };
    if (day instanceof RowFault) return { given, refusal: day.reason };
    const leave = this.habits.byHand && row.leave;
    if (!leave) return { given };
    // Where work has clock times, such hours are those excused. Elsewhere they may be either.
    return PUNCH_FIELDS.some((field) => this.columns[field] !== undefined)
      ? { skip: `Dia sem trabalho: ${quoted(leave)}` }
      : { given, refusal: `A linha tem horas, mas diz ${quoted(leave)}. Se houve trabalho, descreva-o` };
  }

  private whyNotDay(line: TableRow, row: SheetRow): string | undefined {
    if (row.isDated && row.hasHours) return undefined;
    // Times with no date go on from the day above, unless they are the schedule beside a person's name.
    const goesOn = !row.date && row.hasHours && !readTitles(line.cells).person;
    if (row.mayBeTitle && !goesOn && this.note(line)) return TITLE;
    if (row.isTotal) return 'Linha de totais';
    if (row.isDated || row.hasHours) return undefined;
    if (!row.cell('person') || filledCount(line) > 1) return 'Texto sem data nem horas';
    this.carried(row);
    return TITLE;
  }

  /** The row's date in full; undefined where its own cell says all there is. */
  private dayOf(row: SheetRow): string | RowFault | undefined {
    const { date, clocks } = row;
    const [start = ''] = clocks;
    // A merged cell gives its date to the day's first row alone.
    const follows =
      clocks.length > 1 && !/[/-]/.test(start) && minutesOf(start) >= minutesOf(this.above.end ?? '0');
    const inherited = this.habits.byHand && follows ? this.above.date : undefined;
    const day = date ? this.complete(date, row) : inherited;
    this.above.date = day instanceof RowFault ? undefined : (day ?? date ?? undefined);
    this.above.end = clocks.at(-1);
    return day;
  }

  private complete(date: string, row: SheetRow): string | RowFault | undefined {
    const { titles, beside } = this;
    if (!isPartialDate(date)) return undefined;
    const [month, year] = [row.cell('month'), row.cell('year')];
    if (month && !readMonthCells(month, null).month) return new RowFault(`Mês inválido: ${quoted(month)}`);
    if (year && !readMonthCells(null, year).year) return new RowFault(`Ano inválido: ${quoted(year)}`);
    // The chosen month is the first tab's. Another tab shares it only by being another person's.
    const isPlaced = titles.month ?? beside.month ?? titles.person ?? this.above.person;
    return this.tabsOpened > 1 && !isPlaced && !/\d[/.-]\w/.test(date)
      ? new RowFault('A aba não diz de que mês é. Ponha o mês no nome dela, ou importe-a em separado')
      : this.days.complete(date, row.cell('weekday') ?? '', titles, beside);
  }

  /** What the titles or the rows above say, where this row says nothing. */
  private carried(row: SheetRow): Values {
    const { titles, habits } = this;
    const given: Values = {};
    if (titles.client && !row.cell('client')) given.client = titles.client;
    if (titles.project && !row.cell('project') && !row.cell('project_code') && !row.cell('ticket'))
      given.project = titles.project;
    const person = [row.cell('person'), row.cell('last_name')].filter(Boolean).join(' ');
    if (person && person !== this.above.person) {
      this.days.restart();
      this.above = { person, email: row.cell('email') };
    }
    if (person || row.cell('email') || habits.personChosen) return given;
    if (habits.namesOnce && this.above.person)
      return { ...given, person: this.above.person, email: this.above.email };
    if (!titles.person) return given;
    this.titledPeople.add(titles.person);
    return { ...given, person: titles.person, email: titles.email };
  }
}
