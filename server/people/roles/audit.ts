import { ACTIONS, AREAS } from '@shared/permissions';
import { HIDDEN, type Subjects } from '../../platform/audit/vocabulary';

const PERMISSION_NAMES = AREAS.flatMap(({ resources, extras }) => [
  ...Object.entries<string>(resources).flatMap(([resource, noun]) =>
    Object.entries(ACTIONS).map(([action, verb]) => [`${resource}.${action}`, `${noun}: ${verb}`] as const),
  ),
  ...Object.entries<string>(extras),
]);

export const subjects: Subjects = {
  roles: {
    name: 'Perfil',
    path: 'roles',
    fields: {
      slug: HIDDEN,
      requires_two_factor: { label: 'Exige verificação em duas etapas', kind: 'flag' },
      permissions: { label: 'Permissões', values: Object.fromEntries(PERMISSION_NAMES) },
    },
  },
};
