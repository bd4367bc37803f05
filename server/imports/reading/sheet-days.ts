// Completes the dates of a sheet that gives only "15" or "15/09", from the month in its title or the one chosen.
import { formatDay, shiftMonth, type Month } from '@shared/domain/calendar';
import { fold } from '@shared/domain/search';
import { monthNumber, weekdayIn } from './moments';
import { quoted, RowFault } from './table';
import type { Titles } from './titles';

const WEEKDAY = '(?:seg|ter|qua|qui|sex|sab|dom)[a-z-]*\\.?';
const PARTIAL = new RegExp(
  `^(?:${WEEKDAY}[, -]*)?(\\d\\d?)[ºo]?(?:[/.-](\\d\\d?)|(?: de |[/ -])(?!${WEEKDAY})([a-z]{3})[a-z]*\\.?)?(?:[, (/-]*${WEEKDAY}\\)?)?$`,
);
/** A day this far below the one above it is in another month. */
const TURN = 15;

const two = (number: number | string): string => String(number).padStart(2, '0');

export class SheetDays {
  /** A date that neither the titles nor the user have completed. */
  incomplete: string | null = null;
  private readonly chosen: Month | undefined;
  /** The first title's month, counted from year 0. Later titles move the chosen month as far as they differ from it. */
  private firstTitled: number | undefined;
  /** The first and the latest day, or month, since the last title. */
  private first: number | undefined;
  private previous = 0;
  private hasTurned = false;

  constructor(chosen: Month | undefined) {
    this.chosen = chosen;
  }

  /** The days start over, as under another person's name. */
  restart(): void {
    [this.first, this.previous, this.hasTurned] = [undefined, 0, false];
  }

  /** Undefined for a cell that is no partial date. */
  complete(cell: string, weekday: string, titles: Titles): string | RowFault | undefined {
    const [, date, number, name] = (cell.length < 30 && PARTIAL.exec(fold(cell))) || [];
    if (!date) return undefined;
    const own = number ?? (name && monthNumber(name));
    const month = own ? this.withYear(Number(own), titles) : this.monthOf(Number(date), titles);
    if (month instanceof RowFault) return month;
    if (!month) {
      this.incomplete ??= cell;
      return new RowFault(`Falta o mês ou o ano da data ${quoted(cell)}`);
    }
    const day = `${month}-${two(date)}`;
    const said = weekdayIn(weekday) ?? weekdayIn(cell);
    return said === undefined || said === new Date(day).getUTCDay()
      ? day
      : new RowFault(`O dia da semana não confere com ${formatDay(day)}. Confira o mês da planilha`);
  }

  private start({ year, month }: Titles): Month | undefined {
    if (!year || !month) return this.chosen;
    this.firstTitled ??= year * 12 + month;
    return this.chosen
      ? shiftMonth(this.chosen, year * 12 + month - this.firstTitled)
      : `${year}-${two(month)}`;
  }

  private withYear(own: number, titles: Titles): Month | undefined {
    const [year, month] = this.start(titles)?.split('-').map(Number) ?? [titles.year];
    if (!year) return undefined;
    this.first ??= own;
    // December may open January's sheet, and a sheet may run on into the next year.
    const began = year - Number(this.first === 12 && month === 1);
    return `${began + Number(this.first - own > 6)}-${two(own)}`;
  }

  private monthOf(date: number, titles: Titles): Month | RowFault | undefined {
    const start = this.start(titles);
    if (!start) return undefined;
    if (titles.firstDay) return shiftMonth(start, Number(date < titles.firstDay));
    this.first ??= date;
    this.hasTurned ||= this.previous - date > TURN;
    this.previous = date;
    if (!this.hasTurned) return start;
    if (date >= this.first)
      return new RowFault('Os dias recomeçam sem dizer de que mês são. Escreva a data completa');
    // From the 21st to the 20th, a title may name either of the two months.
    return this.chosen && shiftMonth(start, 1);
  }
}
