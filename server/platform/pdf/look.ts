import type { StyleDictionary } from 'pdfmake/interfaces';

/** In points, on A4. */
export const MARGIN = 40;
export const CONTENT_WIDTH = { portrait: 595.28 - 2 * MARGIN, landscape: 841.89 - 2 * MARGIN };

export const COLORS = { text: '#1f2328', muted: '#636c76', rule: '#d8dce0', shade: '#f2f4f6' };

/** The company's colour only decorates: it may be too pale to read. */
export const STYLES = {
  title: { fontSize: 16, bold: true },
  heading: { fontSize: 11, bold: true, margin: [-4, 0, 0, 2] },
  note: { fontSize: 8, color: COLORS.muted },
  table: { fontSize: 8, lineHeight: 1 },
  strongRow: { bold: true, fillColor: COLORS.shade },
} satisfies StyleDictionary;
