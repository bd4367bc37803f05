import { Loader } from '@mantine/core';
import { ask } from '@renderer/stores/ask';
import { FieldGroup, FieldRow } from '@renderer/ui/form/form';
import type { FieldProps } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { cepDigits, formatCep } from '@shared/domain/address';
import type { CepAddress } from '@shared/ipc';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { AddressPart, AddressValues } from './address-form';

interface AddressHolder {
  values: AddressValues;
  field: (name: AddressPart) => FieldProps<string>;
  set: (changes: Partial<AddressValues>) => void;
}

const LOOKED_UP = ['street', 'neighborhood', 'city', 'state'] as const;

function CepField({ form }: { form: AddressHolder }): ReactNode {
  const [lookup, setLookup] = useState<{ busy?: boolean; note?: string }>({});
  const lastLookedUp = useRef(cepDigits(form.values.zip_code ?? ''));
  const latest = useRef(form.values);
  useEffect(() => void (latest.current = form.values));

  /** Never blanks a field, nor overwrites what was typed while the answer was on its way. */
  function fill(found: CepAddress, before: AddressValues): void {
    const parts = LOOKED_UP.filter((part) => found[part] && latest.current[part] === before[part]);
    form.set(Object.fromEntries(parts.map((part) => [part, found[part]])));
  }

  async function lookUp(): Promise<void> {
    const before = form.values;
    const cep = cepDigits(before.zip_code ?? '');
    if (!cep) return;
    form.set({ zip_code: formatCep(cep) });
    if (cep === lastLookedUp.current) return;
    lastLookedUp.current = cep;
    setLookup({ busy: true });
    const found = await ask('cep:lookup', { cep }).catch(() => undefined);
    if (cep !== lastLookedUp.current) return;
    if (found) fill(found, before);
    else lastLookedUp.current = null;
    const note = found === null ? 'CEP não encontrado.' : 'Consulta indisponível.';
    setLookup(found ? {} : { note: `${note} Preencha o endereço.` });
  }

  return (
    <TextField
      label="CEP"
      placeholder="00.000-000"
      description={lookup.note}
      rightSection={lookup.busy && <Loader size={14} />}
      onBlur={() => void lookUp()}
      {...form.field('zip_code')}
    />
  );
}

export function AddressFields({ form }: { form: AddressHolder }): ReactNode {
  return (
    <FieldGroup title="Endereço">
      <FieldRow widths={[2, 5, 1.5]}>
        <CepField form={form} />
        <TextField label="Logradouro" {...form.field('street')} />
        <TextField label="Número" {...form.field('number')} />
      </FieldRow>
      <FieldRow widths={[2, 2.4, 2.4, 1.5]}>
        <TextField label="Complemento" {...form.field('complement')} />
        <TextField label="Bairro" {...form.field('neighborhood')} />
        <TextField label="Cidade" {...form.field('city')} />
        <TextField label="Estado" placeholder="UF" {...form.field('state')} />
      </FieldRow>
    </FieldGroup>
  );
}
