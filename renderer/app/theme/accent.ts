import { darken, lighten, luminance } from '@mantine/core';

const DEFAULT_ACCENT = '#4f46e5';
/** The hovered row of each scheme: the surface on which text has the least contrast. */
export const SURFACES = { light: '#eeeff2', dark: '#26272c' };
const WHITE = '#ffffff';
/** WCAG asks for 4.5; the rest is room for a tint behind the text. */
const READABLE = 5;
const STEP = 0.06;

export function contrast(a: string, b: string): number {
  const [darker = 0, lighter = 0] = [luminance(a), luminance(b)].toSorted((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

function adjust(color: string, move: typeof darken, against: string, ratio: number): string {
  let adjusted = color;
  for (let amount = STEP; contrast(adjusted, against) < ratio && amount <= 1; amount += STEP) {
    adjusted = move(color, amount);
  }
  return adjusted;
}

export const validColor = (color: string | null | undefined): string | null =>
  color && /^#([\da-f]{3}){1,2}$/i.test(color) ? color : null;

/** The company's colour, moved only as far as reading needs: `fill` goes under white text, `text` on the page. */
export function accentFor(
  chosen: string | null | undefined,
  scheme: 'light' | 'dark',
): { fill: string; text: string } {
  const color = validColor(chosen) ?? DEFAULT_ACCENT;
  const visible = scheme === 'dark' ? adjust(color, lighten, SURFACES.dark, 2) : color;
  return {
    fill: adjust(visible, darken, WHITE, READABLE),
    text: adjust(color, scheme === 'dark' ? lighten : darken, SURFACES[scheme], READABLE),
  };
}
