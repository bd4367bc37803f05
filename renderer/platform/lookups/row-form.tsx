import { Checkbox } from '@mantine/core';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm, type FieldProps } from '@renderer/ui/form/use-form';
import { ColorField } from '@renderer/ui/inputs/color';
import { TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import {
  lookupRowForm,
  lookups,
  type LookupColumn,
  type LookupList,
  type LookupRow,
} from '@shared/api/platform/lookups';
import type { ReactNode } from 'react';

const API = { show: lookups.list, create: lookups.create, update: lookups.update };

const flatten = (row: LookupRow | undefined): object | undefined => row && { ...row, ...row.extras };

interface RowFormProps {
  list: LookupList;
  /** Without it, a new row. */
  row: LookupRow | undefined;
  onClose: () => void;
}

function ColumnField({
  column: { kind, label, hint },
  value,
  onChange,
  ...field
}: { column: LookupColumn } & FieldProps<string | number>): ReactNode {
  const props = { ...field, label, description: hint };
  if (kind === 'text') return <TextField {...props} value={value?.toString()} onChange={onChange} />;
  return (
    <Checkbox {...props} checked={value === 1} onChange={({ target }) => onChange(Number(target.checked))} />
  );
}

export function RowForm({ list, row, onClose }: RowFormProps): ReactNode {
  const blanks = Object.fromEntries(list.columns.map(({ name, kind }) => [name, kind === 'flag' ? 0 : null]));
  const initial: LookupRow['extras'] = {
    name: row?.name ?? null,
    color: row?.color ?? null,
    ...blanks,
    ...row?.extras,
  };
  const form = useForm({
    schema: lookupRowForm(list),
    initial,
    record: flatten(row),
    submit: (body, { save, record }) => save(API, body, { record, params: { list: list.key } }),
    onSaved: () => {
      notify('success', row ? 'Item Atualizado' : 'Item Criado');
      onClose();
    },
  });
  const color = form.field('color');
  return (
    <FormModal
      form={form}
      title={`${list.title}: ${row ? 'editar' : 'novo'} item`}
      submitLabel={row ? 'Atualizar' : 'Criar'}
      onClose={onClose}
    >
      <ColumnField column={{ name: 'name', label: 'Nome', kind: 'text' }} {...form.field('name')} />
      {list.colored && (
        <ColorField
          label="Cor"
          withPicker={false}
          closeOnColorSwatchClick
          {...color}
          value={color.value?.toString()}
        />
      )}
      {list.columns.map((column) => (
        <ColumnField key={column.name} column={column} {...form.field(column.name)} />
      ))}
    </FormModal>
  );
}
