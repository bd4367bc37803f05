import * as v from 'valibot';
import type { Resource } from '../../permissions';
import type { Access, Endpoint, ExportFormat } from './endpoint';
import { form as fields } from './fields';
import { page, pagingFields } from './lists';
import { done } from './replies';

type Form = v.ObjectSchema<v.ObjectEntries, v.ErrorMessage<v.ObjectIssue> | undefined>;

interface CrudDeclaration {
  path: string;
  /** Plural, in English, for the API reference. */
  noun: string;
  /** The resource whose five permissions guard the five calls, or one rule for all of them. */
  access: Resource | { all: Access };
  record: v.GenericSchema;
  form: Form;
  query: v.GenericSchema;
  picker?: Endpoint['picker'];
  exports?: readonly ExportFormat[];
  addition?: string;
}

type Declared<Method, Path, Parts> = Pick<Endpoint, 'summary' | 'access' | 'addition'> & {
  method: Method;
  path: Path;
} & Parts;

export interface Crud<D extends CrudDeclaration> {
  list: Declared<
    'GET',
    D['path'],
    Pick<D, keyof D & ('query' | 'picker' | 'exports')> & { response: ReturnType<typeof page<D['record']>> }
  >;
  show: Declared<'GET', `${D['path']}/:id`, { response: D['record'] }>;
  create: Declared<'POST', D['path'], { body: D['form']; response: D['record']; status: 201 }>;
  update: Declared<
    'PUT',
    `${D['path']}/:id`,
    { body: v.SchemaWithPartial<D['form'], undefined>; response: D['record'] }
  >;
  remove: Declared<'DELETE', `${D['path']}/:id`, { response: typeof done }>;
}

/** The five usual calls of a resource. Spread the result to replace one or add more. */
export function crud<const D extends CrudDeclaration>(declaration: D): Crud<D> {
  const { path, noun, access, record, form, query, picker, exports, addition } = declaration;
  const call = (
    method: Endpoint['method'],
    action: string,
    summary: string,
    parts: Partial<Endpoint>,
  ): object => ({
    method,
    path: action === 'index' || action === 'store' ? path : `${path}/:id`,
    summary: `${summary} ${noun}`,
    access: typeof access === 'string' ? `${access}.${action}` : access.all,
    addition,
    response: record,
    ...parts,
  });
  return {
    list: call('GET', 'index', 'List', { query, picker, exports, response: page(record) }),
    // A form must read what it changes, and a change answers with the whole record anyway.
    show: call(
      'GET',
      'show',
      'Read one of the',
      typeof access === 'string' ? { access: [`${access}.show`, `${access}.update`] } : {},
    ),
    create: call('POST', 'store', 'Add to the', { body: form, status: 201 }),
    update: call('PUT', 'update', 'Change the fields sent in one of the', { body: v.partial(form) }),
    remove: call('DELETE', 'destroy', 'Delete one of the', { response: done }),
  } as Crud<D>;
}

type PartsDeclaration = Pick<CrudDeclaration, 'path' | 'noun' | 'record' | 'form'> & { of: Resource };

const partsQuery = fields(pagingFields);

/** The five calls of rows that belong to one record. Whoever may see that record reads them; whoever may change it, writes. */
export function parts<const D extends PartsDeclaration>(
  declaration: D,
): Crud<D & { access: Resource; query: typeof partsQuery }> {
  const calls: Record<string, Endpoint> = {
    ...crud<CrudDeclaration>({ ...declaration, access: declaration.of, query: partsQuery }),
  };
  const guarded = Object.entries(calls).map(([name, call]) => [
    name,
    { ...call, access: `${declaration.of}.${call.method === 'GET' ? 'show' : 'update'}` },
  ]);
  return Object.fromEntries(guarded) as Crud<D & { access: Resource; query: typeof partsQuery }>;
}
