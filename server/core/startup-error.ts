import { faultOf } from '../db/faults';
import { InUseError } from '../db/locks';
import { MigrationError } from '../db/migrate';
import { InvalidInput, Refusal } from './refusals';

/** A reason, in Portuguese and fit to show, why the server or a command cannot run. */
export class StartupError extends Error {}

const FAULTS: Record<string, string> = {
  'disk-full': 'O disco está cheio. Libere espaço e tente novamente.',
  damaged: 'O arquivo do banco de dados está danificado ou não é um banco do Expediente.',
  unavailable: 'O banco de dados não responde. Confira o endereço e se ele está no ar.',
  'read-only': 'O banco de dados só permite leitura.',
  EADDRINUSE: 'Esta porta já está em uso. Escolha outra com --port.',
  EACCES: 'Sem permissão para usar a pasta ou a porta.',
  EPERM: 'Sem permissão para gravar nesta pasta.',
  EROFS: 'Este disco só permite leitura.',
  EEXIST: 'Há um arquivo no lugar de uma pasta de que o Expediente precisa. Mova-o e tente novamente.',
  '28P01': 'O PostgreSQL recusou o usuário ou a senha.',
  '3D000': 'O banco de dados indicado não existe no PostgreSQL. Crie-o antes.',
};

export function explainFailure(error: unknown): string {
  if (
    [StartupError, MigrationError, InUseError, InvalidInput, Refusal].some(
      (fitToShow) => error instanceof fitToShow,
    )
  )
    return (error as Error).message;
  const { code = '', message = String(error) } = error as { code?: string; message?: string };
  return FAULTS[faultOf(error)?.kind ?? code] ?? `Erro inesperado: ${message}`;
}
