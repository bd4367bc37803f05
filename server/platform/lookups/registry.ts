import { AREAS } from '@shared/permissions';
import { found } from '../../core/refusals';
import type { LookupDeclaration } from './declaration';

const areaOrder = ({ area }: LookupDeclaration): number => AREAS.findIndex(({ name }) => name === area);

export const LOOKUP_LISTS: LookupDeclaration[] = Object.values(
  import.meta.glob<Record<string, LookupDeclaration>>('../../**/lookups.ts', { eager: true }),
)
  .flatMap((exported) => Object.values(exported))
  .toSorted((a, b) => areaOrder(a) - areaOrder(b) || a.title.localeCompare(b.title, 'pt-BR'));

export const listNamed = (key: string): LookupDeclaration =>
  found(LOOKUP_LISTS.find(({ table }) => table === key));
