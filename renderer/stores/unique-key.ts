/** Not `crypto.randomUUID`, which a page served over plain HTTP on an office network lacks. */
export const uniqueKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
