import type { Failure, Result } from '../api/core/request';
import type { FieldError } from '../api/core/validate';

export type Failed = Extract<Result<never>, { ok: false }>;

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const fail = (code: string, message: string, status = 0): Failed => ({
  ok: false,
  failure: { status, code, message, fields: [] },
});

export function invalid(fields: FieldError[], status = 400): Failed {
  const message = [...new Set(fields.map((field) => field.message))].join('\n');
  return { ok: false, failure: { status, code: 'VALIDATION', message, fields } };
}

export const invalidField = (field: string, message: string): Failed =>
  invalid([{ field, message, validation: 'check' }]);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** No server answered. A gateway's error page counts, since it speaks for a server that is down. */
export const isOutage = ({ code, status }: Failure): boolean =>
  code === 'UNREACHABLE' || code === 'NOT_AN_API' || (code === 'UNREADABLE' && status >= 502);

export const badLink = (): Failed => fail('BAD_LINK', 'Este link não pode ser aberto por segurança.');
