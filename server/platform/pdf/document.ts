import type { Content, ContentColumns, PageOrientation } from 'pdfmake/interfaces';
import { OWN_COMPANY_ID } from '@shared/api/people/companies';
import { formatCnpj } from '@shared/domain/cnpj';
import { formatWallTime, toWallTime } from '@shared/domain/time';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { loadLogo } from './logo';
import { COLORS, CONTENT_WIDTH, MARGIN, STYLES } from './look';
import { pdfText } from './text';

export interface PdfDocument {
  title: string;
  subtitle?: string;
  orientation?: PageOrientation;
  /** For a document that must keep naming the company as it was when issued. */
  issuer?: Pick<Row<'companies'>, 'name' | 'cnpj'>;
  /** Made of `pdfTable`, `pdfRichText` and plain pdfmake nodes, without functions. */
  content: Content[];
}

export interface PrintedFile {
  name: string;
  bytes: Uint8Array;
}

function letterhead(company: Row<'companies'>, logo: Content | null, width: number): Content[] {
  const name: Content[] = [{ text: pdfText(company.name), bold: true, fontSize: 11 }];
  if (company.cnpj) name.push({ text: `CNPJ ${formatCnpj(company.cnpj)}`, style: 'note' });
  const color = company.primary_color ?? COLORS.text;
  return [
    logo ? { columns: [{ stack: [logo] }, { stack: name, alignment: 'right' }] } : name,
    { canvas: [{ type: 'rect', x: 0, y: 0, w: width, h: 2, color }], margin: [0, 8, 0, 14] },
  ];
}

/** An A4 document under the company's letterhead, with numbered pages. */
export async function pdfDocument(scope: Scope, document: PdfDocument): Promise<Uint8Array> {
  const { title, subtitle, orientation = 'portrait', content } = document;
  const { print } = await import('./print');
  const company = { ...found(await findRecord(scope, 'companies', OWN_COMPANY_ID)), ...document.issuer };
  const printed = formatWallTime(toWallTime(scope.now, scope.zone), 'minutes');
  const footer: ContentColumns = {
    columns: [{ text: pdfText(`${company.name} · ${title} · Gerado em ${printed}`) }],
    style: 'note',
    margin: [MARGIN, 16, MARGIN, 0],
  };
  const printWith = (logo: Content | null): Promise<Uint8Array> =>
    print({
      footer,
      definition: {
        info: { title, author: company.name, creator: 'Expediente' },
        language: 'pt-BR',
        pageSize: 'A4',
        pageOrientation: orientation,
        pageMargins: [MARGIN, MARGIN, MARGIN, MARGIN + 10],
        defaultStyle: { fontSize: 9.5, lineHeight: 1.15, color: COLORS.text },
        styles: STYLES,
        content: [
          ...letterhead(company, logo, CONTENT_WIDTH[orientation]),
          { text: pdfText(title), style: 'title' },
          { text: pdfText(subtitle ?? ''), color: COLORS.muted, margin: [0, 0, 0, 10] },
          ...content,
        ],
      },
    });

  const logo = await loadLogo(scope, company.logo_file_id);
  if (!logo) return printWith(null);
  return printWith(logo).catch((error: unknown) => {
    scope.services.log.warn({ err: error }, 'Printing again without the logo');
    return printWith(null);
  });
}
