import type { TextPlaceholder } from '@shared/api/core/texts';

interface Placeholder {
  label: string;
  example: string;
  /** The text makes no sense without it. */
  required?: boolean;
  /** Its value is rich text. Any other value is escaped. */
  html?: boolean;
}

/** A text that the company may reword. A feature exports its own as `texts`, from its `texts.ts`. */
export interface TextDeclaration {
  kind: 'email' | 'pdf';
  /** That of the row which the feature's migration inserts in `email_texts` or `pdf_templates`. */
  slug: string;
  name: string;
  placeholders: Record<string, Placeholder>;
}

export type TextValues = Record<string, string | number | null | undefined>;

export const DECLARED_TEXTS = Object.values(
  import.meta.glob<TextDeclaration[]>(['../../**/texts.ts', '!../../db/**'], {
    eager: true,
    import: 'texts',
  }),
).flat();

export function declaredText(kind: TextDeclaration['kind'], slug: string): TextDeclaration {
  const declaration = DECLARED_TEXTS.find((text) => text.kind === kind && text.slug === slug);
  if (!declaration) throw new Error(`No feature declares the ${kind} text "${slug}"`);
  return declaration;
}

export const exampleValues = ({ placeholders }: TextDeclaration): TextValues =>
  Object.fromEntries(Object.entries(placeholders).map(([name, { example }]) => [name, example]));

export const presentDeclaration = (
  text: TextDeclaration,
): { name: string; placeholders: TextPlaceholder[] } => ({
  name: text.name,
  placeholders: Object.entries(text.placeholders).map(([name, { label, example }]) => ({
    name,
    label,
    example,
  })),
});
