// The fields that requests and forms are made of. Each takes what a form, a query string or a
// program would send, and gives the one form that is stored.
import * as v from 'valibot';
import { isDay, isMonth } from '../../domain/calendar';
import { bareTaxId, isCnpj } from '../../domain/cnpj';
import { formatScaled, MOST_CENTS } from '../../domain/money';
import { isDateTime } from '../../domain/time';
import type { RequestEntries } from './additions';
import { LIMITS, LIST_TOO_LONG } from './limits';

export type Field<Input, Output = Input> = v.GenericSchema<Input, Output>;
export type Optional<Input, Output = Input> = v.OptionalSchema<Field<Input | null, Output | null>, undefined>;

const SHORT_TEXT = 255;

/** An object whose missing keys get their own field's message, as an empty value would. */
export function form<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<RequestEntries<Entries>, v.ErrorMessage<v.ObjectIssue>> {
  return v.object(entries as RequestEntries<Entries>, (issue) => {
    const field = entries[String(issue.path?.at(-1)?.key)];
    const missing = field && v.safeParse(field, undefined, { message: 'Campo requerido' });
    return missing?.issues?.[0].message ?? 'Os dados enviados devem ser um objeto';
  });
}

export interface FieldFault {
  field: string;
  message: string;
}

/** A rule across a form's fields. It runs even when a field failed, so that one reply lists every fault. */
export function acrossFields<Values>(
  faultOf: (values: Record<string, unknown>) => FieldFault[],
): v.RawCheckAction<Values> {
  return v.rawCheck(({ dataset: { value }, addIssue }) => {
    if (typeof value !== 'object' || value === null) return;
    const input = value as Record<string, unknown>;
    for (const { field: key, message } of faultOf(input)) {
      addIssue({ message, path: [{ type: 'object', origin: 'value', input, key, value: null }] });
    }
  });
}

/** May be left out (a PUT then keeps the stored value), or cleared with null or a blank. */
export function optional<Input, Output>(field: Field<Input, Output>): Optional<Input, Output> {
  const blankAsNull = (value: Input | null): Input | null =>
    typeof value === 'string' && value.trim() === '' ? null : value;
  const nullable = v.nullable(field) as Field<Input | null, Output | null>;
  return v.optional(
    v.pipe(
      v.custom<Input | null>(() => true),
      v.transform(blankAsNull),
      nullable,
    ),
  );
}

export const text = (required = 'Informe um texto', max = SHORT_TEXT): Field<string> =>
  v.pipe(
    v.string(required),
    v.trim(),
    v.nonEmpty(required),
    v.maxLength(max, `Use no máximo ${max} caracteres`),
  );

export const optionalText = (max = SHORT_TEXT): Optional<string> => optional(text(undefined, max));

export const email = (required = 'E-mail é requerido'): Field<string> =>
  v.pipe(text(required), v.toLowerCase(), v.regex(/^[^\s@<>,;"]+@[^\s@<>,;"]+$/, 'E-mail inválido'));

export const newPassword = (required = 'Senha é requerido'): Field<string> =>
  v.pipe(
    v.string(required),
    v.nonEmpty(required),
    v.minLength(6, 'Senha deve ter no mínimo 6 caracteres'),
    v.maxLength(SHORT_TEXT, `Use no máximo ${SHORT_TEXT} caracteres`),
  );

export const integer = (message: string, min = 0, max: number = LIMITS.id): Field<number | string, number> =>
  v.pipe(
    v.union([v.number(), v.pipe(v.string(), v.regex(/^\s*-?\d+\s*$/, message))], message),
    v.transform(Number),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );

const isDecimal = (value: number, places: number): boolean => Number(value.toFixed(places)) === value;

/** From 0 to `max`, with at most `places` decimals. The server stores it whole, through `toScaled`. */
export const decimal = (required: string, max: number, places = 2): Field<number | string, number> =>
  v.pipe(
    v.union([v.number(), text(required)], required),
    v.transform(Number),
    v.check(
      (value) => value >= 0 && value <= max && isDecimal(value, places),
      `Use um número de 0 a ${formatScaled(max, 0)}, com até ${places} casas decimais`,
    ),
  );

export const cents = (required = 'Valor é requerido'): Field<number | string, number> =>
  v.pipe(
    v.union([v.number(), text(required)], required),
    integer(`Use um valor de 0,00 a ${formatScaled(MOST_CENTS, 2)}, em centavos inteiros`, 0, MOST_CENTS),
  );

export const id = (required = 'Identificador inválido'): Field<number | string, number> =>
  integer(required, 1);

export const optionalId = (): Optional<number | string, number> => optional(id());

const idOfRecord = v.pipe(
  v.object({ id: v.number() }),
  v.transform((record) => record.id),
);

/** A list of ids or of the records that a reply gave, one id, or ids separated by commas. */
export const idList = (): Field<(number | string | { id: number })[] | number | string, number[]> =>
  v.pipe(
    v.union(
      [v.array(v.union([v.number(), v.string(), idOfRecord])), v.number(), v.string()],
      'Lista inválida',
    ),
    v.transform((value) => (Array.isArray(value) ? value : String(value).split(',').filter(Boolean))),
    v.maxLength(LIMITS.listItems, LIST_TOO_LONG),
    v.array(id()),
    v.transform((ids) => [...new Set(ids)]),
  );

export const flag = (message = 'Use 1 ou 0'): Field<boolean | number | string, 0 | 1> =>
  v.pipe(
    v.union([v.boolean(), v.number(), v.string()], message),
    v.check((value) => /^(true|false|1|0)$/.test(String(value)), message),
    v.transform((value) => (/^(true|1)$/.test(String(value)) ? 1 : 0)),
  );

export const day = (required = 'Data é requerida'): Field<string> =>
  v.pipe(text(required), v.check(isDay, 'Data inválida'));

/** The server turns it into an instant, since that needs the company's time zone. */
export const dateTime = (required = 'Data e hora são requeridas'): Field<string> =>
  v.pipe(text(required), v.check(isDateTime, 'Data e hora inválidas'));

/** One end of a period: a day or a date-time. */
export const periodBound = (required = 'Data é requerida'): Field<string> =>
  v.pipe(
    text(required),
    v.check((bound) => isDay(bound) || isDateTime(bound), 'Data inválida'),
  );

export const cnpj = (): Field<string> =>
  v.pipe(v.string('CNPJ inválido'), v.check(isCnpj, 'CNPJ inválido'), v.transform(bareTaxId));

export const color = (required = 'Cor é requerida'): Field<string> =>
  v.pipe(
    text(required),
    v.toLowerCase(),
    v.regex(/^#([\da-f]{3}){1,2}$/, 'Cor inválida: use o formato #RRGGBB'),
  );

export const month = (required = 'Mês é requerido'): Field<string> =>
  v.pipe(text(required), v.check(isMonth, 'Mês inválido: use AAAA-MM'));
