// A timesheet's columns of clock times, whose meaning comes from their order as much as from their names.
import { PUNCH_FIELDS, type ColumnMap } from '@shared/domain/import-fields';

/** An `edge` is either end of a break, and a `pause` is a break named alone. */
type Role = 'in' | 'out' | 'edge' | 'pause';

const BREAK = /almoco|intervalo|interv|pausa|refeicao|jantar?|lanche|cafe|descanso|repouso|break|lunch/;
const IN = /^(entrada|entr?|inicio|ini|chegada|volta|retorno|in|start|inicial)$/;
const OUT = /^(saida|sai|fim|final|termino|ida|out|end)$/;
const QUALIFIERS =
  /^(horario|hora|hr|clock|time)|manha|tarde|noite|extra|turno|periodo|expediente|jornada|para|time$|\d[ao]?/g;
const UNIT = /^(tempo|duracao|total|horas?|h|min|minutos|minutes|hhmm|duration)?$/;

export const namesBreak = (key: string): boolean => BREAK.test(key);

/** `key` is a header's `nameKey`. */
export function roleOf(key: string): Role | undefined {
  if (/^[es]\d$/.test(key)) return key.startsWith('e') ? 'in' : 'out';
  const word = key.replace(BREAK, '').replaceAll(QUALIFIERS, '');
  if (!namesBreak(key)) return IN.test(word) ? 'in' : OUT.test(word) ? 'out' : undefined;
  const side = word.replace(/(?<=saida|ida)p?o?$/, '');
  if (IN.test(side) || OUT.test(side)) return 'edge';
  return UNIT.test(word) || UNIT.test(key.replace(BREAK, '')) ? 'pause' : undefined;
}

function rolesOf(keys: string[]): (Role | undefined)[] {
  const roles = keys.map(roleOf);
  // In "Almoço; Retorno" the first is the time of leaving, not a length.
  for (const [index, role] of roles.entries()) {
    const isOpen = roles[index - 1] !== 'out' && roles[index - 1] !== 'edge';
    if (role === 'pause' && isOpen && /^(volta|retorno)/.test(keys[index + 1] ?? '')) roles[index] = 'edge';
  }
  return roles.map((role, index) =>
    role === 'in' && /^(volta|retorno)$/.test(keys[index] ?? '') && roles[index - 1] === 'edge'
      ? 'edge'
      : role,
  );
}

/** Which pair a name puts its column in; 0 if it does not say. */
const pairOf = (key = ''): number =>
  Number(/\d/.exec(key)?.[0] ?? ['manha', 'tarde', 'noite'].findIndex((part) => key.includes(part)) + 1);

/** The columns as the day goes: in, out, in, out. Empty where they make no such sequence. */
function inOrderOfTime(roles: (Role | undefined)[], keys: string[]): number[] {
  const having = (...wanted: Role[]): number[] =>
    roles.flatMap((role, index) => (role && wanted.includes(role) ? [index] : []));
  const [ins, outs, edges, all] = [having('in'), having('out'), having('edge'), having('in', 'out', 'edge')];
  if (all.length % 2 > 0 || all.length > PUNCH_FIELDS.length || ins.length === 0) return [];
  if (ins.length === 1 && outs.length === 1) return [...ins, ...edges, ...outs];
  if (all.every((column) => pairOf(keys[column]) > 0))
    for (const side of [ins, outs]) side.sort((a, b) => pairOf(keys[a]) - pairOf(keys[b]));
  if (edges.length === 0 && ins.length === outs.length)
    return ins.flatMap((column, pair) => [column, ...outs.slice(pair, pair + 1)]);
  return all.every((column, turn) => roles[column] !== (turn % 2 ? 'in' : 'out')) ? all : [];
}

/** `keys` has '' for each column that is taken. */
export function proposePunches(keys: string[]): ColumnMap {
  const roles = rolesOf(keys);
  const sequence = inOrderOfTime(roles, keys);
  const pauses = roles.flatMap((role, index) => (role === 'pause' ? [index] : []));
  return Object.fromEntries([
    ...sequence.map((column, turn) => [PUNCH_FIELDS[turn], column]),
    ...pauses.slice(0, 2).map((column, turn) => [turn ? 'break_2' : 'break', column]),
  ]) as ColumnMap;
}
