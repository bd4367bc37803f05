// Completes the dates of a sheet that gives only "15" or "15/09", from the month in its title or the one chosen.
import { shiftMonth, type Month } from '@shared/domain/calendar';
import { fold } from '@shared/domain/search';
import { monthNumber, weekdayIn } from './moments';
import { quoted, RowFault } from './table';
import type { Titles } from './titles';

const WEEKDAY = '(?:seg|ter|qua|qui|sex|sab|dom)[a-z-]*\\.?';
const PARTIAL = new RegExp(
  `^(?:${WEEKDAY}[, -]*)?(\\d\\d?)º?(?:[/.-](\\d\\d?)|(?: de |[/ -])(?!${WEEKDAY})([a-z]{3})[a-z]*\\.?)?(?:[, (/-]*${WEEKDAY}\\)?)?$`,
);

const two = (number: number | string): string => String(number).padStart(2, '0');

export class SheetDays {
  /** A date that neither the titles nor the user have completed. */
  incomplete: string | null = null;
  private readonly chosen: Month | undefined;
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
    const [year, month] = this.chosen?.split('-').map(Number) ?? [titles.year, titles.month];
    const own = number ?? (name && monthNumber(name));
    const full = own
      ? year && this.withYear(Number(own), year, month)
      : this.monthOf(Number(date), year, month, titles);
    if (!full) {
      this.incomplete ??= cell;
      return new RowFault(`Falta o mês ou o ano da data ${quoted(cell)}`);
    }
    const day = `${full}-${two(date)}`;
    const said = weekdayIn(weekday) ?? weekdayIn(cell);
    return said === undefined || said === new Date(day).getUTCDay()
      ? day
      : new RowFault(
          `O dia da semana não confere com ${day.split('-').toReversed().join('/')}. Confira o mês da planilha`,
        );
  }

  private withYear(own: number, year: number, month: number | undefined): Month {
    this.first ??= own;
    // December opens January's sheet, and January ends December's.
    const before = own === 12 && month === 1 && this.first === 12;
    const after = month === 12 && own === 1 && this.first === 12;
    return `${year - Number(before) + Number(after)}-${two(own)}`;
  }

  private monthOf(
    date: number,
    year: number | undefined,
    month: number | undefined,
    titles: Titles,
  ): Month | undefined {
    if (!year || !month) return undefined;
    const start = `${year}-${two(month)}`;
    if (!this.chosen && titles.firstDay) return shiftMonth(start, Number(date < titles.firstDay));
    this.first ??= date;
    this.hasTurned ||= date < this.first && this.previous - date > 15;
    this.previous = date;
    if (!this.hasTurned) return start;
    // From the 21st to the 20th, a title may name either of the two months.
    return this.chosen && shiftMonth(start, 1);
  }
}
