import { upload } from './api-client';

const NOTE = {
  number: '1207',
  key: '3550308221122233300018100000000012072612000000001',
  issuer: '11444777000161',
  client: '<CNPJ>11222333000181</CNPJ>',
  gross: '10000.00',
  withheld: '<vTotalRet>1115.00</vTotalRet>',
  net: '8885.00',
  environment: '1',
  more: '',
};

/** A fictional note in the national layout, with only what is read of it and some look-alikes. */
export function nationalNote(fields: Partial<typeof NOTE> = {}) {
  const note = { ...NOTE, ...fields };
  return `<?xml version="1.0" encoding="utf-8"?>
<NFSe xmlns="http://www.sped.fazenda.gov.br/nfse"><infNFSe Id="NFS${note.key.padEnd(50, '0')}">
  <xLocEmi>São Paulo</xLocEmi><nNFSe>${note.number}</nNFSe><emit><CNPJ>${note.issuer}</CNPJ></emit>
  <valores>${note.withheld}<vLiq>${note.net}</vLiq></valores>${note.more}
  <DPS><infDPS><tpAmb>${note.environment}</tpAmb><nDPS>9</nDPS>
    <interm><CNPJ>99999999000191</CNPJ></interm><toma>${note.client}<xNome>Ação &amp; Cia</xNome></toma>
    <serv><cServ><cTribNac>010101</cTribNac></cServ></serv>
    <valores><vServPrest><vServ>${note.gross}</vServ></vServPrest></valores>
  </infDPS></DPS>
</infNFSe></NFSe>`;
}

/** The same note, as a city that follows ABRASF gives it. */
export const MUNICIPAL_NOTE = `<CompNfse><Nfse><InfNfse>
  <IdentificacaoRps><Numero>9</Numero></IdentificacaoRps><Numero>1207</Numero>
  <ValoresNfse><ValorLiquidoNfse>8.885,00</ValorLiquidoNfse></ValoresNfse>
  <Servico><Valores><ValorServicos>10000</ValorServicos></Valores></Servico>
  <Prestador><CpfCnpj><Cnpj>11.444.777/0001-61</Cnpj></CpfCnpj></Prestador>
  <Tomador><CpfCnpj><Cnpj>11222333000181</Cnpj></CpfCnpj><Endereco><Numero>70</Numero></Endereco></Tomador>
</InfNfse></Nfse></CompNfse>`;

export const noteFile = (content: string | Uint8Array) => [upload('nota.xml', content, 'text/xml')];
