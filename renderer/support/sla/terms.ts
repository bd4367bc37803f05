import type { SlaPolicy } from '@shared/api/support/sla';
import type { Clock } from '@shared/domain/sla';

export const TARGET_NAMES: Record<Clock, string> = { response: 'Primeira resposta', solution: 'Solução' };

export const describeCounting = ({ always }: SlaPolicy): string =>
  always ? '24 horas, todos os dias' : 'Horário comercial, em dias úteis';
