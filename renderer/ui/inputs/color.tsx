import { ColorInput, type ColorInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Bound } from './text';

const SWATCHES = [
  '#4f46e5',
  '#2563eb',
  '#0ea5e9',
  '#0f766e',
  '#16a34a',
  '#f59e0b',
  '#ea580c',
  '#dc2626',
  '#9333ea',
  '#475569',
];

const withHash = (typed: string): string => typed.trim().replace(/^(?=[\da-f]{6}$)/i, '#');

/** A hexadecimal colour, picked, typed or pasted with or without its `#`. */
export function ColorField({ value, onChange, ...props }: Bound<ColorInputProps, string>): ReactNode {
  return (
    <ColorInput
      placeholder="#RRGGBB"
      fixOnBlur={false}
      withEyeDropper={false}
      swatches={SWATCHES}
      swatchesPerRow={SWATCHES.length}
      {...props}
      value={value ?? ''}
      onChange={(typed) => onChange(withHash(typed))}
    />
  );
}
