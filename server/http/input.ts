import type { HonoRequest } from 'hono';
import type * as v from 'valibot';
import { knownFields } from '@shared/api/core/additions';
import { isNumericParam } from '@shared/api/core/endpoint';
import { LIMITS } from '@shared/api/core/limits';
import { invalid, parseOrRefuse, refusal } from '../core/refusals';
import { assertWithinLimits } from './input-limits';

/** PostgreSQL cannot store a NUL or half a surrogate pair, and no one means to type them. */
export const storableText = (text: string): string => text.replaceAll('\0', '').toWellFormed();

export function readParams(request: HonoRequest): Record<string, string | number> {
  const entries = Object.entries(request.param() as Record<string, string>).map(([name, text]) => {
    if (!isNumericParam(name)) return [name, storableText(text)] as const;
    if (Number(text) > LIMITS.id) throw refusal(404, 'NOT_FOUND');
    return [name, Number(text)] as const;
  });
  return Object.fromEntries(entries);
}

/** Drops blank values, a table prefix (`tickets.client_id`) and list brackets (`ids[]`). A repeated name gives a list. */
export function readQuery(request: HonoRequest): Record<string, string | string[]> {
  const values = new Map<string, string[]>();
  for (const [key, value] of new URL(request.url).searchParams) {
    const name = key.replace(/^\w+\./, '').replace(/\[\d*\]$/, '');
    if (value !== '') values.set(name, [...(values.get(name) ?? []), storableText(value)]);
  }
  return Object.fromEntries(
    [...values].map(([name, list]) => [name, list.length > 1 ? list : list.join('')]),
  );
}

export async function readJson(request: HonoRequest, body: AsyncIterable<Buffer>): Promise<unknown> {
  if (Number(request.header('content-length')) > LIMITS.jsonBytes) throw refusal(413, 'TOO_LARGE');
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > LIMITS.jsonBytes) throw refusal(413, 'TOO_LARGE');
    chunks.push(chunk);
  }
  try {
    const text = Buffer.concat(chunks).toString('utf8').trim() || '{}';
    return JSON.parse(text, (_, value: unknown) => (typeof value === 'string' ? storableText(value) : value));
  } catch {
    throw invalid('', 'O corpo da requisição não é um JSON válido', 'json');
  }
}

export function parseInput(schema: v.GenericSchema | undefined, input: unknown, specOnly: boolean): unknown {
  if (!schema) return undefined;
  assertWithinLimits(schema, input);
  return parseOrRefuse(schema, specOnly ? knownFields(schema, input, []) : input);
}
