import { Input, Paper } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { FieldGroup, FieldRow } from '@renderer/ui/form/form';
import type { FieldProps } from '@renderer/ui/form/use-form';
import { ColorField } from '@renderer/ui/inputs/color';
import type { Branding } from '@shared/api/people/companies';
import type { ReactNode } from 'react';
import { LogoField } from './logo-field';
import { BrandPreview } from './preview';

export type LogoName = keyof Branding & `${string}_url`;
type Look = Omit<Branding, 'id' | 'name'>;

const TYPING_PAUSE_MS = 400;

/** A typed address is fetched only once the typing pauses. */
function useSettledUrl(url: string | null): string | null {
  const [settled] = useDebouncedValue(url, TYPING_PAUSE_MS);
  return /^https?:\/\/.+\/./i.test(settled ?? '') ? settled : null;
}

interface BrandFieldsProps {
  form: { values: Look; field: (name: keyof Look) => FieldProps<string> };
  isOwn: boolean;
  uploading: boolean;
  onFile: (name: LogoName, file: File) => void;
}

export function BrandFields({ form, isOwn, uploading, onFile }: BrandFieldsProps): ReactNode {
  const { values } = form;
  const draft = {
    ...values,
    id: 0,
    name: '',
    logo_url: useSettledUrl(values.logo_url),
    login_logo_url: useSettledUrl(values.login_logo_url),
    menu_logo_url: useSettledUrl(values.menu_logo_url),
  };
  const logo = (name: LogoName, label: string, placeholder: string): ReactNode => (
    <LogoField
      label={label}
      placeholder={placeholder}
      busy={uploading}
      onFile={(file) => onFile(name, file)}
      {...form.field(name)}
    />
  );
  return (
    <FieldGroup title="Marca">
      <div>
        <Paper withBorder role="group" aria-label="Prévia">
          <BrandPreview branding={draft} />
        </Paper>
        <Input.Description mt={6}>
          {isOwn
            ? 'Ao salvar, o aplicativo passa a usar esta marca.'
            : 'O aplicativo usa apenas a marca da empresa principal.'}
        </Input.Description>
      </div>
      <FieldRow>
        <ColorField label="Cor Primária" {...form.field('primary_color')} />
        <ColorField label="Cor Secundária" {...form.field('secondary_color')} />
        <ColorField label="Cor Terciária" {...form.field('tertiary_color')} />
      </FieldRow>
      {logo('logo_url', 'Logo URL', 'Envie uma imagem ou cole um endereço https://')}
      {logo('menu_logo_url', 'Logo do Menu', 'Opcional: substitui o logo na barra superior')}
      {logo('login_logo_url', 'Logo do Login', 'Opcional: substitui o logo na página de login')}
    </FieldGroup>
  );
}
