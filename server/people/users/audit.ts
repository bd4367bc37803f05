import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  users: {
    name: 'Usuário',
    path: 'users',
    fields: { username: 'Username', password_hash: { label: 'Senha', secret: true }, role_id: 'Perfil' },
  },
};
