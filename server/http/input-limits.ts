// What a request may not exceed. It is checked before its schema, which would look at every item.
import { LIMITS, LIST_TOO_LONG } from '@shared/api/core/limits';
import { isRichText } from '@shared/api/core/rich-text';
import { isTooDeep } from '../core/html-depth';
import { invalid } from '../core/refusals';

const HTML_TOO_DEEP = `O texto tem mais de ${LIMITS.htmlDepth} níveis de formatação, um dentro do outro. Cole-o sem formatação.`;

function assertSize(value: unknown, path: string[]): void {
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= LIMITS.jsonDepth)
    throw invalid(path[0] ?? '', `Os dados têm mais de ${LIMITS.jsonDepth} níveis`, 'max_depth');
  if ((Array.isArray(value) ? value : Object.keys(value)).length > LIMITS.listItems)
    throw invalid(path.join('.'), LIST_TOO_LONG, 'max_length');
  for (const [key, part] of Object.entries(value)) assertSize(part, [...path, key]);
}

export function assertWithinLimits(schema: object, input: unknown): void {
  assertSize(input, []);
  const { entries = {} } = schema as { entries?: Record<string, unknown> };
  for (const [name, field] of Object.entries(entries)) {
    const value = (input as Record<string, unknown> | null)?.[name];
    if (typeof value === 'string' && isRichText(field) && isTooDeep(value))
      throw invalid(name, HTML_TOO_DEEP, 'max_depth');
  }
}
