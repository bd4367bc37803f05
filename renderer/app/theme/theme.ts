import { createTheme, type CSSVariablesResolver, type MantineColorsTuple } from '@mantine/core';
import type { Branding } from '@shared/api/people/companies';
import { accentFor, validColor } from './accent';

const tint = (percent: number): string => `color-mix(in srgb, var(--accent) ${percent}%, transparent)`;

const DARK: MantineColorsTuple = [
  '#e6e7ea',
  '#c3c5cb',
  '#9b9ea7',
  '#8b8e98',
  '#33343a',
  '#26272c',
  '#1d1e22',
  '#16171a',
  '#111214',
  '#0c0d0e',
];

const defaults = (defaultProps: object): { defaultProps: object } => ({ defaultProps });

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  fontSizes: { xs: '0.75rem', sm: '0.8125rem', md: '0.8125rem', lg: '0.9375rem', xl: '1.25rem' },
  black: '#1b1c20',
  // The accent takes the place of indigo: see `companyVariables`.
  primaryColor: 'indigo',
  colors: { dark: DARK },
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  headings: { fontWeight: '600' },
  components: {
    ActionIcon: defaults({ variant: 'subtle', color: 'gray', size: 30 }),
    Button: defaults({ size: 'xs' }),
    InputWrapper: defaults({ inputWrapperOrder: ['label', 'input', 'description', 'error'] }),
    Menu: defaults({ shadow: 'md', position: 'bottom-end', withInitialFocusPlaceholder: false }),
    Modal: defaults({
      radius: 10,
      padding: 'lg',
      yOffset: '12vh',
      closeButtonProps: { 'aria-label': 'Fechar' },
      overlayProps: { backgroundOpacity: 0.4 },
      transitionProps: { duration: 100 },
    }),
    Popover: defaults({ shadow: 'md' }),
    Tooltip: defaults({ openDelay: 400, fz: 'xs' }),
  },
});

function schemeVariables(branding: Branding | null, scheme: 'light' | 'dark'): Record<string, string> {
  const { fill, text } = accentFor(branding?.primary_color, scheme);
  return {
    '--accent': fill,
    '--accent-text': text,
    '--accent-tint': tint(scheme === 'light' ? 9 : 18),
    '--mantine-color-anchor': text,
    '--mantine-color-indigo-text': text,
    '--mantine-color-indigo-outline': text,
    '--mantine-color-indigo-filled': fill,
    '--mantine-color-indigo-filled-hover': `color-mix(in srgb, ${fill} 88%, black)`,
    '--mantine-color-indigo-light': 'var(--accent-tint)',
    '--mantine-color-indigo-light-hover': tint(scheme === 'light' ? 14 : 24),
    '--mantine-color-indigo-light-color': text,
    '--mantine-color-red-filled': '#c92a2a',
    '--mantine-color-red-filled-hover': '#b02323',
    '--mantine-color-dimmed': 'var(--muted)',
    '--mantine-color-placeholder': 'var(--faint)',
    '--mantine-color-error': 'var(--danger)',
    '--mantine-color-default-border': 'var(--line-strong)',
  };
}

export const companyVariables =
  (branding: Branding | null): CSSVariablesResolver =>
  () => ({
    variables: {
      '--brand-secondary': validColor(branding?.secondary_color) ?? 'var(--accent)',
      '--brand-tertiary': validColor(branding?.tertiary_color) ?? 'var(--brand-secondary)',
    },
    light: schemeVariables(branding, 'light'),
    dark: schemeVariables(branding, 'dark'),
  });
