import type { Ticket } from '@shared/api/support/tickets';
import { lazy, type ComponentType } from 'react';
import type { Guard } from '../stores/access';
import type { Load } from './screen';

/** `resource` is the path of the resource's list endpoint, such as `clients`. */
export interface RecordSlotProps {
  resource: string;
  id: number;
}

/** The places where a feature can add to another's page, and what each passes to its components. */
export interface Slots {
  'record.panels': RecordSlotProps;
  'record.actions': RecordSlotProps;
  'list.actions': { resource: string };
  'ticket.actions': { ticket: Ticket };
  /** Each is a `<Section>` in the ticket's narrow side column. */
  'ticket.panels': { ticket: Ticket };
  'profile.panels': object;
  /** Each is a `<Card>`. Whoever may see one may open the dashboard. */
  'dashboard.cards': object;
  'login.links': object;
  /** Mounted on every signed-in screen, in the top bar. */
  'frame.widgets': object;
}

interface Declaration<Props> extends Guard {
  /** Only on this resource's pages; on all of them when left out. */
  resource?: string;
  order: number;
  load: Load<Props>;
}

export interface Contribution extends Omit<Declaration<object>, 'load'> {
  slot: keyof Slots;
  Component: ComponentType<object>;
}

/** Export the result from the feature's `contributions.ts`. */
export function contribute<Name extends keyof Slots>(
  slot: Name,
  { load, ...declaration }: Declaration<Slots[Name]>,
): Contribution {
  return { ...declaration, slot, Component: lazy(load as Load) };
}
