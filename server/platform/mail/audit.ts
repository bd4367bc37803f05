import { MAIL_PROVIDERS, MAIL_SECURITY, MAIL_STATUSES } from '@shared/api/platform/mail';
import { HIDDEN, type Subjects } from '../audit/vocabulary';

export const subjects: Subjects = {
  settings: {
    name: 'Configuração',
    fields: {
      'smtp.host': 'Servidor SMTP',
      'smtp.port': 'Porta SMTP',
      'smtp.security': { label: 'Segurança SMTP', values: MAIL_SECURITY },
      'smtp.username': 'Usuário SMTP',
      'smtp.password': { label: 'Senha SMTP', secret: true },
      'smtp.provider': { label: 'Provedor SMTP', values: MAIL_PROVIDERS },
      'smtp.tenant_id': 'ID do diretório (SMTP)',
      'smtp.application_id': 'ID do aplicativo (SMTP)',
      'smtp.client_secret': { label: 'Segredo do aplicativo (SMTP)', secret: true },
      'smtp.from_address': 'Remetente',
      'smtp.active': { label: 'Envio ativo', kind: 'flag' },
    },
  },
  outgoing_mail: {
    name: 'E-mail enviado',
    fields: {
      recipient: 'Destinatário',
      subject: 'Assunto',
      status: { label: 'Status', values: MAIL_STATUSES },
      attempts: 'Tentativas',
      error: 'Falha',
      sent_at: { label: 'Enviado em', kind: 'instant' },
      message_id: HIDDEN,
      next_attempt_at: HIDDEN,
      secret_until: HIDDEN,
    },
  },
};
