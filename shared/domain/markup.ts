const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const CHARACTERS: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' };

/** A `{{ placeholder }}` or a `{% tag %}`. */
export const PLACEHOLDER = /\{\{[^{}]*\}\}|\{%[^{}]*%\}/g;

export const escapeHtml = (text: string): string =>
  text.replaceAll(/[&<>"]/g, (character) => ENTITIES[character] ?? character);

/** A placeholder as it was typed: inside HTML, `{% if a > 1 %}` is stored with `&gt;`. */
export const decodePlaceholder = (stored: string): string =>
  stored.replaceAll(/&(#?\w+);/g, (entity, name: string) => CHARACTERS[name] ?? entity);
