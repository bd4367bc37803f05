const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  jsonBytes: MEGABYTE,
  uploadBytes: 25 * MEGABYTE,
  /** All the files of one request together. */
  uploadRequestBytes: 100 * MEGABYTE,
  perPage: 10_000,
  /** PostgreSQL's largest `integer`. */
  id: 2_147_483_647,
  requestTimeoutMs: 90_000,
} as const;

export const DEFAULT_PER_PAGE = 20;

export const uploadTooLarge = (name: string): string => `O arquivo "${name}" passa do limite de 25 MB.`;
