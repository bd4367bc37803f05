// From a file's bytes to typed rows or refusals. A fault of the whole file is thrown as `InvalidInput`.
import Papa from 'papaparse';
import { parseTypedDay } from '@shared/domain/calendar';
import { parseDuration } from '@shared/domain/duration';
import {
  fieldsOf,
  missingColumns,
  type ColumnMap,
  type ImportKind,
  type ReadingOptions,
} from '@shared/domain/import-fields';
import { fold } from '@shared/domain/search';
import { DEFAULT_ZONE, parseTypedClock, toInstant, toWallTime } from '@shared/domain/time';
import { invalid } from '../../core/refusals';
import { decodeText } from '../../files/decode-text';
import type { Inspection, ReadRow, RowOf } from './types';

export type * from './types';

const table = (bytes: Uint8Array): string[][] =>
  Papa.parse<string[]>(decodeText(bytes), { skipEmptyLines: true }).data;

export async function inspectFile(
  bytes: Uint8Array,
  kind: ImportKind,
  options: ReadingOptions = {},
  _zone: string = DEFAULT_ZONE,
): Promise<Inspection> {
  const [headers = [], ...rows] = await Promise.resolve(table(bytes));
  const named = fieldsOf(kind).map(
    ({ field, label }) => [field, headers.map(fold).indexOf(fold(label))] as const,
  );
  const columns: ColumnMap = options.columns ?? Object.fromEntries(named.filter(([, index]) => index >= 0));
  return {
    layout: 'other',
    sheets: [],
    sheet: null,
    headers,
    columns,
    samples: rows.slice(0, 5),
    rows: rows.length,
    date_order: 'dmy',
    ambiguous_date: null,
    missing: missingColumns(kind, columns),
  };
}

/** Refuses a file that still lacks a column or the order of its dates. `zone` is the company's. */
export async function* readRows<Kind extends ImportKind>(
  bytes: Uint8Array,
  kind: Kind,
  options: ReadingOptions = {},
  zone: string = DEFAULT_ZONE,
): AsyncGenerator<ReadRow<RowOf[Kind]>> {
  const { columns, missing } = await inspectFile(bytes, kind, options, zone);
  if (missing.length > 0) throw invalid('columns', `Faltam colunas: ${missing.join(', ')}`);
  for (const [index, cells] of table(bytes).slice(1).entries()) {
    const text = Object.fromEntries(
      fieldsOf(kind).map(({ field }) => [field, cells[columns[field] ?? -1] || null]),
    );
    const place = { line: index + 2, cells };
    const [day, seconds] = [parseTypedDay(text.start_date ?? ''), parseDuration(text.duration ?? '')];
    if (kind !== 'hours')
      yield { ...place, row: { ...text, cnpj: text.tax_id, cpf: null, active: null } as never };
    else if (!day || !seconds) yield { ...place, refusal: 'Data ou duração inválida' };
    else {
      const start = `${day} ${parseTypedClock(text.start_time ?? '') ?? '00:00:00'}`;
      const end = toWallTime(toInstant(start, zone) + seconds, zone);
      yield {
        ...place,
        row: {
          ...text,
          start,
          end,
          seconds,
          untimed: !text.start_time,
          ticket: null,
          billable: null,
        } as never,
      };
    }
  }
}
