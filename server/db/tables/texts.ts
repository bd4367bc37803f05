import type { RecordColumns } from './index';

export interface EmailTextColumns extends RecordColumns {
  slug: string;
  subject: string;
  body: string;
}

export interface PdfTemplateColumns extends RecordColumns {
  slug: string;
  title: string;
  description: string;
}

declare module './index' {
  interface Tables {
    email_texts: EmailTextColumns;
    pdf_templates: PdfTemplateColumns;
  }
}
