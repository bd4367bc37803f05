import { MAIL_PROVIDERS } from '@shared/api/platform/mail';
import { INCOMING_REASONS, INCOMING_STATUSES } from '@shared/api/support/mailbox';
import { HIDDEN, type Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  incoming_mail: {
    name: 'E-mail recebido',
    fields: {
      sender: 'Remetente',
      subject: 'Assunto',
      status: { label: 'Status', values: INCOMING_STATUSES },
      reason: { label: 'Motivo', values: INCOMING_REASONS },
      ticket_id: 'Ticket',
      file_id: 'Mensagem original',
      excerpt: HIDDEN,
      fingerprint: HIDDEN,
    },
  },
  accepted_senders: { name: 'Remetente de alertas sempre aceito' },
  settings: {
    name: 'Configuração',
    fields: {
      'imap.host': 'Servidor IMAP',
      'imap.port': 'Porta IMAP',
      'imap.security': 'Segurança IMAP',
      'imap.username': 'Usuário IMAP',
      'imap.password': { label: 'Senha IMAP', secret: true },
      'imap.provider': { label: 'Provedor IMAP', values: MAIL_PROVIDERS },
      'imap.tenant_id': 'ID do diretório (IMAP)',
      'imap.application_id': 'ID do aplicativo (IMAP)',
      'imap.client_secret': { label: 'Segredo do aplicativo (IMAP)', secret: true },
      'imap.folder': 'Pasta IMAP',
      'imap.active': { label: 'Leitura ativa', kind: 'flag' },
    },
  },
};
