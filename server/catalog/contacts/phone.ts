import { sql, type Expression, type SqlBool } from 'kysely';

const PUNCTUATION = [' ', '(', ')', '-', '.', '+', '/'];

/** A whole number as it may be typed: the country's code and a leading zero are left out. Null for any other text. */
export function typedPhone(search: string): string | null {
  const digits = PUNCTUATION.reduce((text, mark) => text.replaceAll(mark, ''), search.replaceAll(/\s/g, ''));
  return /^\d{8,}$/.test(digits) ? digits.replace(/^0*(?:55(?=\d{10}))?0*(?=\d{8})/, '') : null;
}

/** On `contacts`, whose numbers are stored as they were typed. */
export function hasPhone(digits: string): Expression<SqlBool> {
  const bare = PUNCTUATION.reduce<Expression<string>>(
    (text, mark) => sql`replace(${text}, ${sql.lit(mark)}, '')`,
    sql`concat_ws('|', phone_main, phone_mobile)`,
  );
  return sql`${bare} like ${`%${digits}%`}`;
}
