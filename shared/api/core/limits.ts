import { MAX_IMPORT_BYTES } from '../../domain/import-fields';

const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  jsonBytes: MEGABYTE,
  uploadBytes: 25 * MEGABYTE,
  /** All the files of one request together. */
  uploadRequestBytes: 100 * MEGABYTE,
  perPage: 10_000,
  /** The writes of one `POST writes`. */
  steps: 200,
  /** Of any list in a request. */
  listItems: 10_000,
  /** Lists and objects inside one another. */
  jsonDepth: 20,
  /** Elements inside one another. */
  htmlDepth: 200,
  /** PostgreSQL's largest `integer`. */
  id: 2_147_483_647,
  requestTimeoutMs: 90_000,
} as const;

export const LIST_TOO_LONG = `Lista longa demais: use até ${LIMITS.listItems.toLocaleString('pt-BR')} itens`;

export const DEFAULT_PER_PAGE = 20;

/** The largest file that a path of the API takes. */
export const uploadLimit = (path: string): number =>
  path === 'imports' ? MAX_IMPORT_BYTES : LIMITS.uploadBytes;

export const uploadTooLarge = (name: string, limit: number): string =>
  `O arquivo "${name}" passa do limite de ${limit / MEGABYTE} MB.`;
