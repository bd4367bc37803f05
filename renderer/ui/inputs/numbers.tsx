import { formatDuration, parseDuration } from '@shared/domain/duration';
import { formatScaled, parseScaled } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { ParsedField, type ParsedProps } from './parsed';

/** The value is in cents. */
export function MoneyField({
  symbol = 'R$',
  ...props
}: ParsedProps<number> & { symbol?: string }): ReactNode {
  return (
    <ParsedField
      inputMode="decimal"
      placeholder="0,00"
      leftSection={symbol}
      parse={(typed) => parseScaled(typed, 2)}
      format={(cents) => formatScaled(cents, 2)}
      invalid="Valor inválido. Use o formato 1.400,50"
      doubted=","
      {...props}
    />
  );
}

/** The value is the number itself: 9.25 for `9,25`. With no places it takes whole numbers. */
export function DecimalField({
  places = 2,
  ...props
}: ParsedProps<number> & { places?: number; format?: (value: number) => string }): ReactNode {
  const scale = 10 ** places;
  return (
    <ParsedField
      inputMode="decimal"
      parse={(typed) => {
        const scaled = parseScaled(typed, places);
        return scaled === null ? null : scaled / scale;
      }}
      format={(value) => formatScaled(Math.round(value * scale), places)}
      invalid={places > 0 ? `Número inválido. Use até ${places} casas decimais` : 'Use um número inteiro'}
      doubted={places < 3 ? ',' : ''}
      {...props}
    />
  );
}

/** The value is in seconds. Few durations reach a thousand hours, so `1.500` is asked about unless `doubted` says otherwise. */
export function DurationField({
  precision = 'minutes',
  ...props
}: ParsedProps<number> & { precision?: 'minutes' | 'seconds'; doubted?: string }): ReactNode {
  return (
    <ParsedField
      placeholder={formatDuration(0, precision)}
      parse={parseDuration}
      format={(seconds) => formatDuration(seconds, precision)}
      invalid="Duração inválida. Use 1:30, 1,5 ou 1h30"
      doubted="."
      {...props}
    />
  );
}
