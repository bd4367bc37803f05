// Reads an issued NFS-e. Layouts change, so elements are sought by name at any depth, whatever their prefix or case.
import { DomUtils, parseDocument } from 'htmlparser2';
import { bareTaxId } from '@shared/domain/cnpj';
import { MOST_CENTS, parseScaled } from '@shared/domain/money';
import { isTooDeep } from '../../core/html-depth';
import type { NewRecord } from '../../core/records';
import { invalid } from '../../core/refusals';

type Element = ReturnType<typeof DomUtils.findAll>[number];

export type IssuedNote = Omit<Required<NewRecord<'service_notes'>>, 'invoice_id' | 'file_id'>;

const LONGEST_CODE = 60;
const NOT_A_NOTE = 'Este arquivo não é o XML de uma NFS-e. Baixe o XML no emissor, ou informe só o número.';

const refuse = (message: string): Error => invalid('files', message);

const localName = ({ name }: Element): string => name.replace(/^.*:/, '').toLowerCase();

const allNamed = (parent: Pick<Element, 'children'> | undefined, name: string): Element[] =>
  DomUtils.findAll((element) => localName(element) === name.toLowerCase(), parent?.children ?? []);

/** Names are tried in order: the national layout's first, then those of ABRASF, which many cities use. */
const first = (parent: Element | undefined, ...names: string[]): Element | undefined =>
  names.flatMap((name) => allNamed(parent, name))[0];

function textOf(element: Element | undefined): string | null {
  const text = element ? DomUtils.textContent(element).replaceAll(/[\s\p{Cc}]+/gu, ' ') : '';
  return text.trim().slice(0, LONGEST_CODE).toWellFormed() || null;
}

function centsOf(element: Element | undefined): number | null {
  const text = textOf(element);
  if (text === null) return null;
  // In XML a lone dot is always the decimal point, also in `1500.000`.
  const cents = parseScaled(text.includes(',') ? text : text.replace('.', ','), 2);
  if (cents === null || cents < 0 || cents > MOST_CENTS)
    throw refuse(`A nota tem um valor ilegível em ${element?.name}: "${text}".`);
  return cents;
}

function taxIdOf(party: Element | undefined): string | null {
  const id = textOf(first(party, 'CNPJ', 'CPF'));
  return id && bareTaxId(id);
}

/** An address and an RPS have a `Numero` too, so only the note's own counts. */
const numberOf = (note: Element): string | null =>
  textOf(first(note, 'nNFSe') ?? allNamed(note, 'Numero').find(({ parent }) => parent === note));

function onlyNote(document: Pick<Element, 'children'>): Element {
  const [note, ...others] = allNamed(document, 'infNFSe');
  if (others.length > 0)
    throw refuse(`Este arquivo tem ${others.length + 1} notas. Envie só o XML da nota desta fatura.`);
  if (note) return note;
  if (allNamed(document, 'infDPS').length > 0)
    throw refuse('Este é o pedido de emissão (DPS), que ainda não tem número. Envie o XML da nota emitida.');
  throw refuse(NOT_A_NOTE);
}

export function readNote(xml: string): IssuedNote {
  if (!xml.trim()) throw refuse('O arquivo está vazio.');
  if (xml.startsWith('%PDF')) throw refuse('Este é o PDF da nota. Envie o XML, ou informe só o número.');
  if (isTooDeep(xml, { xmlMode: true })) throw refuse(NOT_A_NOTE);
  const document = parseDocument(xml, { xmlMode: true });
  const note = onlyNote(document);
  if (!/<\/(?:[\w.-]+:)?infNFSe\s*>/i.test(xml))
    throw refuse('O XML está incompleto: termina antes do fim da nota. Baixe-o de novo no emissor.');
  if (textOf(first(note, 'tpAmb')) === '2')
    throw refuse('Esta nota foi emitida no ambiente de testes e não tem valor fiscal.');
  if (allNamed(document, 'NfseCancelamento').some((element) => textOf(element)))
    throw refuse('Esta nota foi cancelada. Envie o XML da que a substitui.');
  const number = numberOf(note);
  if (!number) throw refuse('O XML não traz o número da nota. Informe-o à mão.');
  const price = centsOf(first(note, 'vServ', 'ValorServicos'));
  const discount = centsOf(first(note, 'vDescIncond', 'DescontoIncondicionado')) ?? 0;
  return {
    number,
    access_key: /^NFS([\dA-Z]{50})$/.exec(note.attribs.Id ?? '')?.[1] ?? null,
    service_code: textOf(first(note, 'cTribNac')),
    issuer_tax_id: taxIdOf(first(note, 'emit', 'prest', 'Prestador', 'PrestadorServico')),
    client_tax_id: taxIdOf(first(note, 'toma', 'TomadorServico', 'Tomador')),
    gross: price === null ? null : price - discount,
    withheld: centsOf(first(note, 'vTotalRet')),
    net: centsOf(first(note, 'vLiq', 'ValorLiquidoNfse')),
    total: centsOf(first(note, 'vTotNF')),
  };
}
