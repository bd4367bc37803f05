import type { Endpoint } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { ReactNode } from 'react';
import type * as v from 'valibot';
import { Picker, type Option, type PickerProps } from './picker';
import { useOptions, type Named } from './use-options';

type Row = Named & { active?: number };

interface ListOfNames extends Omit<Endpoint, 'picker'> {
  query: v.GenericSchema;
  response: v.GenericSchema<unknown, Page<Row>>;
}

const toOption = ({ id, name, color, active }: Row): Option => ({
  value: id,
  label: name,
  color: color ?? undefined,
  inactive: active === 0,
});

/** A choice from any list of names, in the list's order, with colours and `active` where it has them. */
export function LookupPicker({ endpoint, ...props }: PickerProps & { endpoint: ListOfNames }): ReactNode {
  return <Picker {...useOptions(endpoint, {}, toOption)} {...props} />;
}
