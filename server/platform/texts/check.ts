import type { Liquid } from 'liquidjs';
import { hasVisibleContent } from '@shared/api/core/rich-text';
import { PLACEHOLDER } from '@shared/domain/markup';
import { cleanHtml } from '../../core/html';
import { invalid } from '../../core/refusals';
import { exampleValues, type TextDeclaration } from './declarations';
import { asTyped, createEngine, renderHtml, renderLine } from './liquid';

const MAX_PLACEHOLDERS = 500;
const MAX_QUOTED = 60;
const UNPAIRED = /\{[{%] ?[^\s<]{0,40}(?: ?\})?|(?:\{ ?)?[^\s>]{0,40} ?[%}]\}/;
/** Liquid would ignore a second word. */
const ONE_NAME = /^\{\{-?\s*[^\s|]+\s*(?:\||-?\}\})/;
const SINGLE_BRACES = /\{ ?(\w{1,40}) ?\}/g;

const quoted = (piece: string): string => `“${piece.trim().slice(0, MAX_QUOTED)}”`;

/** Liquid would print these as they are. */
function findBadBraces(source: string, { placeholders }: TextDeclaration): string | undefined {
  const rest = source.replaceAll(PLACEHOLDER, '\n');
  const single = [...rest.matchAll(SINGLE_BRACES)].find(([, name = '']) => Object.hasOwn(placeholders, name));
  const piece = UNPAIRED.exec(rest)?.[0] ?? single?.[0];
  return piece && `O marcador ${quoted(piece)} está incompleto. Escreva-o entre {{ e }}.`;
}

function syntaxError(engine: Liquid, source: string): { token?: { getText: () => string } } | undefined {
  try {
    engine.parse(source);
    return undefined;
  } catch (error) {
    return error as object;
  }
}

function findBadSyntax(engine: Liquid, source: string): string | undefined {
  const outputs = (source.match(PLACEHOLDER) ?? []).filter((piece) => piece.startsWith('{{'));
  const output = outputs.find((piece) => !ONE_NAME.test(piece) || syntaxError(engine, piece));
  if (output) return `O marcador ${quoted(output)} está mal escrito.`;
  const error = syntaxError(engine, source);
  const tag = quoted(error?.token?.getText() ?? '{% %}');
  return error && `O comando ${tag} não é aceito ou ficou sem par. Use {% if marcador %} … {% endif %}.`;
}

function findBadName(used: string[], { placeholders }: TextDeclaration, isBody: boolean): string | undefined {
  const known = Object.keys(placeholders);
  const unknown = used.find((name) => !known.includes(name));
  if (unknown) return `O marcador ${quoted(unknown)} não existe neste texto. Use: ${known.join(', ')}.`;
  const missing = known.find((name) => isBody && placeholders[name]?.required && !used.includes(name));
  return missing && `Este texto precisa do marcador {{ ${missing} }}.`;
}

async function findFault(
  source: string,
  text: TextDeclaration,
  isBody: boolean,
): Promise<string | undefined> {
  if ((source.match(PLACEHOLDER)?.length ?? 0) > MAX_PLACEHOLDERS) {
    return `Use no máximo ${MAX_PLACEHOLDERS} marcadores.`;
  }
  const engine = await createEngine();
  return (
    findBadBraces(source, text) ??
    findBadSyntax(engine, source) ??
    findBadName(await engine.globalFullVariables(source), text, isBody)
  );
}

interface Checked {
  /** What to store. */
  source: string;
  /** The same, filled with the example values. */
  example: string;
}

async function check(
  field: string,
  source: string,
  text: TextDeclaration,
  isBody: boolean,
): Promise<Checked> {
  const fault = await findFault(asTyped(source), text, isBody);
  if (fault) throw invalid(field, fault);
  const example = await (isBody ? renderHtml : renderLine)(source, text, exampleValues(text)).catch(() => {
    throw invalid(field, 'Não foi possível preencher este texto com os exemplos. Simplifique os marcadores.');
  });
  return { source, example };
}

/** Refuses a wording that would fail, or come out wrong, when it is used. */
export async function checkBody(field: string, html: string, text: TextDeclaration): Promise<Checked> {
  const clean = await cleanHtml(html);
  if (!hasVisibleContent(clean)) throw invalid(field, 'O texto não tem nada que possa ser exibido.');
  return check(field, clean, text, true);
}

export const checkSubject = (line: string, text: TextDeclaration): Promise<Checked> =>
  check('subject', line, text, false);
