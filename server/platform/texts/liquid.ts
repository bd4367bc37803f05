import type { Liquid, LiquidOptions } from 'liquidjs';
import { decodePlaceholder, escapeHtml, PLACEHOLDER } from '@shared/domain/markup';
import { cleanHtml, htmlToText } from '../../core/html';
import type { TextDeclaration, TextValues } from './declarations';

/** The other tags read files, loop, or write without escaping. */
const TAGS = new Set(['if', 'unless', 'case', 'comment']);
const MAX_CHARACTERS = 2_000_000;
const MAX_RENDER_MS = 2000;

class RichValue {
  readonly html: string;

  constructor(html: string) {
    this.html = html;
  }

  toString(): string {
    return this.html;
  }
}

function escapeOutput(value: unknown): string {
  if (value instanceof RichValue) return value.html;
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return escapeHtml(text).replaceAll(/\r?\n/g, '<br />');
}

export async function createEngine(options?: LiquidOptions): Promise<Liquid> {
  const { Liquid: Engine } = await import('liquidjs');
  const engine = new Engine({
    templates: {},
    strictFilters: true,
    ownPropertyOnly: true,
    jsTruthy: true,
    parseLimit: MAX_CHARACTERS,
    memoryLimit: MAX_CHARACTERS,
    renderLimit: MAX_RENDER_MS,
    ...options,
  });
  for (const tag of Object.keys(engine.tags)) if (!TAGS.has(tag)) delete engine.tags[tag];
  delete engine.filters.raw;
  return engine;
}

export const asTyped = (source: string): string => source.replaceAll(PLACEHOLDER, decodePlaceholder);

async function render(
  engine: Liquid,
  source: string,
  { placeholders }: TextDeclaration,
  values: TextValues,
  rich: (html: string) => unknown,
): Promise<string> {
  const entries = Object.entries(placeholders).map(([name, { html }]) => {
    const value = values[name];
    return [name, html && value ? rich(String(value)) : value] as const;
  });
  const output = String(await engine.parseAndRender(asTyped(source), Object.fromEntries(entries)));
  if (output.length > MAX_CHARACTERS) throw new Error('output limit exceeded');
  return output;
}

/** Cleaned again, since a value may have landed in a link's address. */
export async function renderHtml(source: string, text: TextDeclaration, values: TextValues): Promise<string> {
  const engine = await createEngine({ outputEscape: escapeOutput });
  return cleanHtml(await render(engine, source, text, values, (html) => new RichValue(html)));
}

/** One plain line, whatever the values hold. */
export async function renderLine(source: string, text: TextDeclaration, values: TextValues): Promise<string> {
  const line = await render(await createEngine(), source, text, values, htmlToText);
  return line.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
}
