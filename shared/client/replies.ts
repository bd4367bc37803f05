// Servers that speak the specification differ in the details, so their replies are evened out here.
import { activities } from '../api/work/activities';
import type { Endpoint } from '../api/core/endpoint';
import { ERRORS } from '../api/core/errors';
import type { WireRequest } from '../api/core/request';
import type { FieldError } from '../api/core/validate';
import { fail, invalid, isRecord, type Failed } from './results';

const STATUS_MESSAGES: Record<number, string> = {
  401: ERRORS.UNAUTHENTICATED,
  404: ERRORS.NOT_FOUND,
  413: 'Os dados enviados são grandes demais para este servidor.',
  429: ERRORS.THROTTLED,
};

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function statusMessage(status: number): string {
  const fallback = status >= 502 ? 'O servidor está fora do ar. Tente novamente mais tarde' : ERRORS.UNKNOWN;
  return STATUS_MESSAGES[status] ?? `${fallback} (HTTP ${status})`;
}

const fieldError = (item: Record<string, unknown>): FieldError => ({
  field: textOf(item.field),
  message: textOf(item.message) || 'Desconhecido',
  validation: textOf(item.validation),
});

/** `body` is undefined when the reply was not JSON. */
export function refusal(status: number, body: unknown): Failed {
  // Another server's 403 has no code of ours, and a framework's message in English.
  const namesItsCause = isRecord(body) && Object.hasOwn(ERRORS, textOf(body.code)) && textOf(body.message);
  if (status === 403 && !namesItsCause) return fail('FORBIDDEN', ERRORS.FORBIDDEN, status);
  if (body === undefined) return fail('UNREADABLE', statusMessage(status), status);
  const detail = isRecord(body) ? (isRecord(body.error) ? body.error : body) : {};
  const [code, message] = [textOf(detail.code), textOf(detail.message)];
  if (`${code} ${message}`.includes('ER_ROW_IS_REFERENCED_2')) {
    const referrers = textOf(detail.referrers) && `: ${textOf(detail.referrers)}.`;
    return fail('ER_ROW_IS_REFERENCED_2', ERRORS.ER_ROW_IS_REFERENCED_2 + referrers, status);
  }
  const fields = Array.isArray(body) ? body.filter(isRecord).map(fieldError) : [];
  if (fields.length > 0) return invalid(fields, status);
  return fail(code || 'UNKNOWN', message || statusMessage(status), status);
}

export function normaliseReply({ method, path }: WireRequest, body: unknown): unknown {
  if (method !== 'GET') return body;
  const sent = Array.isArray(body) ? { data: body, lastPage: 1 } : body;
  const reply = /^sales(\/\d+)?(\?|$)/.test(path) ? respellSales(sent) : sent;
  if (!isRecord(reply) || !Array.isArray(reply.data)) return reply;
  const rows: unknown[] = reply.data;
  if (path.split('?')[0] === activities.timer.path) {
    const isRunning = (row: unknown): boolean => isRecord(row) && !row.timestamp_end;
    return {
      ...reply,
      current: reply.current ?? rows.find(isRunning) ?? null,
      data: rows.filter((row) => !isRunning(row)),
    };
  }
  if (!('lastPage' in reply)) return reply;
  return {
    ...reply,
    page: Number(reply.page) || 1,
    lastPage: Number(reply.lastPage) || 1,
    perPage: Number(reply.perPage) || rows.length,
    total: Number(reply.total) || rows.length,
  };
}

/** Another server may answer a bare array where the endpoint declares rows, even to a POST. */
export function asPage({ response }: Endpoint, reply: unknown): unknown {
  const answersRows = 'entries' in response && Object.hasOwn(response.entries as object, 'data');
  if (!Array.isArray(reply) || !answersRows) return reply;
  return { data: reply, page: 1, lastPage: 1, perPage: reply.length, total: reply.length };
}

/** The specification has two spellings for a sale's CRM id and for its last change. */
function respellSales(reply: unknown): unknown {
  if (!isRecord(reply)) return reply;
  if (Array.isArray(reply.data)) return { ...reply, data: reply.data.map(respellSales) };
  return {
    ...reply,
    sales_force_id: reply.sales_force_id ?? reply.sales_force_opportunity_number ?? null,
    updated_at: reply.updated_at ?? reply.update_at,
  };
}
