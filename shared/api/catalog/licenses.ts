import * as v from 'valibot';
import { LICENSE_SITUATIONS, type LicenseSituation } from '../../domain/license';
import { added, BASELINE } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { day, form, id, integer, optional, optionalId, optionalText, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { nullableText, reference, stamps } from '../core/replies';

const MOST_ITEMS = 1_000_000_000;
const SITUATIONS = Object.keys(LICENSE_SITUATIONS) as LicenseSituation[];

const license = v.object({
  id: v.number(),
  product_id: v.number(),
  product: reference,
  module_id: v.number(),
  module: reference,
  client_id: v.number(),
  client: reference,
  /** Its last day; null when perpetual. */
  expires_at: nullableText,
  max_itens: v.number(),
  comments: nullableText,
  ...stamps,
});
export type License = v.InferOutput<typeof license>;

export const licenseForm = form({
  product_id: id('Produto é requerido'),
  module_id: id('Módulo é requerido'),
  client_id: id('Cliente é requerido'),
  /** Only an explicit null is perpetual, so that a forgotten field never gives a license away. */
  expires_at: v.nullable(day('Expiração é requerida')),
  max_itens: v.pipe(
    v.union([v.number(), text('Qtd. Itens é requerida')], 'Qtd. Itens é requerida'),
    integer('Qtd. Itens deve ser um número inteiro de 1 a 1.000.000.000', 1, MOST_ITEMS),
  ),
  comments: optionalText(2000),
});

const { list, show, create, remove } = crud({
  path: 'licenses',
  noun: 'licenses',
  access: 'licenses',
  record: license,
  form: licenseForm,
  query: listQuery(['product', 'module', 'client', 'expires_at', 'max_itens', 'created_at', 'id'], {
    product_id: optionalId(),
    client_id: optionalId(),
    situation: added(
      BASELINE,
      optional(v.picklist(SITUATIONS, `Situação inválida. Use ${SITUATIONS.join(', ')}`)),
    ),
  }),
});

const textFile = v.object({ data: v.string() });

/** There is no update: what was signed never changes. */
export const licenses = {
  list,
  show,
  create,
  remove,
  text: endpoint({
    method: 'GET',
    path: 'licenses/:id/data',
    summary: "Read a license's signed text",
    access: 'licenses.show',
    response: textFile,
  }),
  publicKey: endpoint({
    method: 'GET',
    path: 'licenses/public-key',
    summary: "Read the public key, as PEM, that checks this installation's licenses",
    access: ['licenses.index', 'licenses.show'],
    addition: 'license-key',
    response: textFile,
  }),
};
