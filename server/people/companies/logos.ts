import type { Row } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { readDownloadUrl } from '../../core/signed-urls';
import { resolveFileUrl } from '../../platform/files/changes';

const LOGOS = ['logo', 'login_logo', 'menu_logo'] as const;

type Logo = (typeof LOGOS)[number];
type LogoUrls = Partial<Record<`${Logo}_url`, string | null>>;
type LogoColumns = Partial<Pick<Row<'companies'>, `${Logo}_file_id` | `${Logo}_link`>>;

export const logoFileIds = (company: Row<'companies'>): (number | null)[] =>
  LOGOS.map((logo) => company[`${logo}_file_id`]);

async function locate(
  scope: Scope,
  field: string,
  url: string | null,
): Promise<{ fileId: number | null; link: string | null }> {
  if (url === null) return { fileId: null, link: null };
  if (readDownloadUrl(scope, url)) {
    const file = await resolveFileUrl(scope, field, url);
    // The login page shows logos to anyone, so a private attachment must never become one.
    if (!file.public) throw invalid(field, 'Este arquivo não foi enviado como logo. Envie-o novamente.');
    return { fileId: file.id, link: null };
  }
  if (URL.parse(url)?.protocol === 'https:') return { fileId: null, link: url };
  throw invalid(field, 'Envie uma imagem ou informe um endereço que comece com https://');
}

/** A company's fields, with each logo's URL turned into the columns that store it. */
export async function withLogoColumns<Fields extends LogoUrls>(
  scope: Scope,
  fields: Fields,
): Promise<Omit<Fields, keyof LogoUrls> & LogoColumns> {
  const others = { ...fields };
  const columns: LogoColumns = {};
  for (const logo of LOGOS) {
    const field = `${logo}_url` as const;
    const url = fields[field];
    delete others[field];
    if (url === undefined) continue;
    const { fileId, link } = await locate(scope, field, url);
    columns[`${logo}_file_id`] = fileId;
    columns[`${logo}_link`] = link;
  }
  return { ...others, ...columns };
}
