// The columns that hold values and feed no field. Those with clock times may change the hours, so they are asked about.
import type { UnusedColumn } from '@shared/api/imports/outcome';
import type { ColumnMap } from '@shared/domain/import-fields';
import { nameKey } from './column-names';
import { roleOf } from './punch-columns';
import { cellValue } from './table';

const CLOCK = /^\d\d?(:\d\d|h(\d\d)?\b)/i;
/** What a sheet works out from the times, and so adds nothing to them. */
const AMOUNT =
  /total|saldo|dura[ct]|horas|hours|trabalhad|extra|^he\d*$|^bh$|^banco|atraso|falta|noturn|adicional|carga|jornada|normais|normal|credito|debito|diferenca|acumulado|abono|tempo|^timeh$/;
const MOMENT = /entrada|saida|inicio|fim|termino|volta|retorno|chegada/;
const EXAMPLE_LENGTH = 60;

export class UnusedColumns {
  private readonly used: Set<number>;
  private readonly seen = new Map<number, { rows: number; clocks: number; example: string }>();

  constructor(columns: ColumnMap) {
    this.used = new Set(Object.values(columns));
  }

  add(cells: string[]): void {
    for (const [column, cell] of cells.entries()) {
      const value = cell === '' || this.used.has(column) ? null : cellValue(cell);
      if (value === null) continue;
      const seen = this.seen.get(column) ?? { rows: 0, clocks: 0, example: value.slice(0, EXAMPLE_LENGTH) };
      seen.rows++;
      if (CLOCK.test(value)) seen.clocks++;
      this.seen.set(column, seen);
    }
  }

  list(headers: string[], holdsHours: boolean): UnusedColumn[] {
    return [...this.seen]
      .toSorted(([a], [b]) => a - b)
      .map(([column, { rows, clocks, example }]) => {
        const header = headers[column] ?? '';
        const key = nameKey(header);
        const isTimed = roleOf(key)
          ? /\d/.test(example) || clocks > 0
          : clocks * 2 >= rows && (MOMENT.test(key) || !AMOUNT.test(key));
        return { column, header, rows, example, clock_times: holdsHours && isTimed };
      });
  }
}
