// Stands in for Ajv, which electron-store imports for a `schema` option that we do not use.
// It was a third of the code that main loads before the window.
export function Ajv2020(): never {
  throw new Error('Ajv is left out of the bundle');
}

// In place of ajv-formats.
export default {};
