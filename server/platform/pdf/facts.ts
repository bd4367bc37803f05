import type { Content } from 'pdfmake/interfaces';
import { formatCnpj } from '@shared/domain/cnpj';
import { COLORS } from './look';
import { pdfText } from './text';

export const partyWords = (
  who: { name: string; cnpj: string | null } | null | undefined,
): string | undefined => (who?.cnpj ? `${who.name} · CNPJ ${formatCnpj(who.cnpj)}` : who?.name);

/** Each label beside its value, less those that have none. */
export function pdfFacts(facts: Record<string, string | null | undefined>): Content {
  const body = Object.entries(facts).flatMap(([label, value]) =>
    value ? [[{ text: label, color: COLORS.muted }, { text: pdfText(value) }]] : [],
  );
  return body.length > 0 ? { layout: 'noBorders', marginTop: 8, table: { widths: [70, '*'], body } } : [];
}

/** Users' text under a heading; nothing when there is none. */
export const pdfRemarks = (heading: string, text: string | null | undefined): Content =>
  text
    ? [
        { text: heading, style: 'heading', margin: [0, 16, 0, 0] },
        { text: pdfText(text), marginTop: 4 },
      ]
    : [];
