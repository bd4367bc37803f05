import type { clients } from '@shared/api/catalog/clients';
import type { contacts } from '@shared/api/catalog/contacts';
import type { products } from '@shared/api/catalog/products';
import type { providers } from '@shared/api/catalog/providers';
import type { accounts } from '@shared/api/finance/accounts';
import type { transactions } from '@shared/api/finance/transactions';
import type { roles } from '@shared/api/people/roles';
import type { users } from '@shared/api/people/users';
import type { opportunities } from '@shared/api/sales/opportunities';
import type { orders } from '@shared/api/sales/orders';
import type { sales } from '@shared/api/sales/sales';
import type { activities } from '@shared/api/work/activities';
import type { Contract, contracts } from '@shared/api/work/contracts';
import type { expenses } from '@shared/api/work/expenses';
import type { projects } from '@shared/api/work/projects';
import type { Ticket, tickets } from '@shared/api/support/tickets';
import { lazy, type ComponentType } from 'react';
import type { Guard } from '../stores/access';
import type { Load } from './screen';

type Host =
  | typeof clients
  | typeof contacts
  | typeof products
  | typeof providers
  | typeof accounts
  | typeof transactions
  | typeof roles
  | typeof users
  | typeof opportunities
  | typeof orders
  | typeof sales
  | typeof tickets
  | typeof activities
  | typeof contracts
  | typeof expenses
  | typeof projects;

/** The resources to whose pages a contribution can be limited, each by the path of its list. */
export type SlotResource = Host['list']['path'];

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
  /** Each is a `<Section>` under the contract's quotas. */
  'contract.terms': { contract: Contract };
  'profile.panels': object;
  /** Each is a `<Section>` of `<Setting>`s. */
  'preferences.sections': object;
  /** Each is a `<Card>`. Whoever may see one may open the dashboard. */
  'dashboard.cards': object;
  /** Each is a `<Notice>` under the timer's bar. */
  'timer.notices': object;
  'login.links': object;
  /** Mounted on every signed-in screen, in the top bar. */
  'frame.widgets': object;
}

interface Declaration<Props> extends Guard {
  /** Only on this resource's pages; on all of them when left out. */
  resource?: Props extends { resource: string } ? SlotResource : never;
  order: number;
  load: Load<Props>;
}

export interface Contribution extends Omit<Declaration<RecordSlotProps>, 'load'> {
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
