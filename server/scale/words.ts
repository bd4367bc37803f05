import type { Random } from '../example/kit/random';

const VERBS = ['Trocar', 'Liberar', 'Conferir', 'Reinstalar', 'Renovar', 'Ajustar', 'Migrar', 'Testar'];
const PLACES = ['da matriz', 'da loja', 'do depósito', 'da fábrica', 'do escritório', 'da expedição'];

/** Fifty, so that a search for one finds a fiftieth of the tickets. */
const SUBJECTS = `impressora balança coletor etiqueta roteador antivírus nobreak monitor teclado scanner
  catraca câmera tablet projetor switch gravador leitor terminal painel gerador
  faturamento cobrança comissão orçamento inventário romaneio balancete holerite remessa conciliação
  assinatura certificado domínio perfil permissão cópia arquivo modelo formulário catálogo
  intranet aplicativo webmail telefonia ramal túnel servidor licença integração agendamento`.split(/\s+/);

const SENTENCES = [
  'Começou hoje cedo, sem nenhuma mudança do nosso lado.',
  'Já reiniciamos tudo e o comportamento continua igual.',
  'Acontece com três pessoas da equipe, sempre à tarde.',
  'Precisamos disso resolvido antes do fechamento do mês.',
  'A mensagem de erro some rápido e não conseguimos copiar.',
  'Podemos receber o técnico em qualquer dia útil, pela manhã.',
];

export const WORK = [
  'Suporte remoto',
  'Reunião de acompanhamento',
  'Diagnóstico',
  'Ajuste e homologação',
  'Visita ao cliente',
];

export const randomTitle = (random: Random): string =>
  `${random.pick(VERBS)} ${random.pick(SUBJECTS)} ${random.pick(PLACES)}`;

export const randomText = (random: Random, sentences: number): string =>
  Array.from({ length: sentences }, () => random.pick(SENTENCES)).join(' ');
