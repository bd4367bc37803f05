import type { TextInputProps } from '@mantine/core';
import { bareTaxId, formatCnpj, formatCpf } from '@shared/domain/cnpj';
import { formatNcm } from '@shared/domain/ncm';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { TextField, type Bound } from './text';

type MaskedProps = Bound<TextInputProps, string>;

/** Masks as one types or pastes, and keeps the caret after the same character. */
function MaskedField({
  mask,
  value,
  onChange,
  ...props
}: MaskedProps & { mask: (typed: string) => string }): ReactNode {
  const caret = useRef<{ input: HTMLInputElement; position: number } | null>(null);
  useLayoutEffect(() => {
    caret.current?.input.setSelectionRange(caret.current.position, caret.current.position);
    caret.current = null;
  });
  return (
    <TextField
      {...props}
      classNames={{ input: 'figures' }}
      value={mask(value ?? '')}
      onChange={(typed) => onChange(bareTaxId(mask(typed ?? '')))}
      onInput={({ currentTarget: input }) => {
        caret.current = {
          input,
          position: mask(input.value.slice(0, input.selectionStart ?? undefined)).length,
        };
      }}
    />
  );
}

export function CnpjField(props: MaskedProps): ReactNode {
  return <MaskedField label="CNPJ" placeholder="00.000.000/0000-00" mask={formatCnpj} {...props} />;
}

export function CpfField(props: MaskedProps): ReactNode {
  return (
    <MaskedField label="CPF" placeholder="000.000.000-00" inputMode="numeric" mask={formatCpf} {...props} />
  );
}

export function NcmField(props: MaskedProps): ReactNode {
  return <MaskedField label="NCM" placeholder="0000.00.00" inputMode="numeric" mask={formatNcm} {...props} />;
}
