import { HIDDEN, type Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  users: {
    name: 'Usuário',
    path: 'users',
    fields: {
      username: 'Username',
      password_hash: { label: 'Senha', secret: true },
      role_id: 'Perfil',
      two_factor_secret: { label: 'Verificação em duas etapas', secret: true },
      two_factor_step: HIDDEN,
      deactivated: HIDDEN,
    },
  },
};
