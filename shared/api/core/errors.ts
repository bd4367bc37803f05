/** The `code` of an error reply, with its usual message. */
export const ERRORS = {
  UNAUTHENTICATED: 'Sua sessão terminou. Entre novamente.',
  BAD_CREDENTIALS: 'Falha no Login. Usuário ou Senha Inválido',
  CODE_REQUIRED: 'Esta conta usa a verificação em duas etapas. Informe o código do aplicativo autenticador.',
  ENROLMENT_REQUIRED: 'O seu perfil exige a verificação em duas etapas. Ative-a para continuar.',
  FORBIDDEN: 'Você não tem permissão para acessar essa função',
  BEYOND_OWN_PERMISSIONS: 'Você não pode conceder permissões que você não tem',
  NOT_FOUND: 'Registro não encontrado. Ele pode ter sido removido.',
  LINK_EXPIRED: 'Este link expirou ou é inválido. Peça o arquivo novamente.',
  ER_ROW_IS_REFERENCED_2: 'Este registro não pode ser removido porque tem outros registros relacionados',
  CONFLICT: 'Este registro foi alterado por outra pessoa. Atualize a tela e tente novamente.',
  TOO_LARGE: 'Os dados enviados passam do limite de 1 MB.',
  OUT_OF_MEMORY:
    'Este pedido precisa de mais memória do que o servidor reserva para ele. Use um período ou um arquivo menor.',
  STOPPED: 'O pedido foi interrompido antes do fim. Tente novamente.',
  THROTTLED: 'Muitas tentativas. Aguarde alguns minutos e tente novamente.',
  DISK_FULL: 'O disco do servidor está cheio e nada foi gravado. Libere espaço e tente novamente.',
  DATABASE_UNAVAILABLE: 'O banco de dados não está respondendo. Tente novamente em instantes.',
  DATABASE_DAMAGED: 'O banco de dados está danificado ou foi removido. É preciso restaurar um backup.',
  DATABASE_READ_ONLY: 'O banco de dados não está aceitando gravações. Avise quem administra o servidor.',
  FOLDER_UNWRITABLE: 'O servidor não consegue gravar na pasta de dados. Confira o disco e as permissões.',
  UNKNOWN: 'Erro desconhecido. Tente novamente mais tarde',
} as const;

export type ErrorCode = keyof typeof ERRORS;
