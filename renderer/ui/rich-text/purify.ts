import { RICH_TEXT_ATTRIBUTES, RICH_TEXT_TAGS } from '@shared/api/core/rich-text';
import DOMPurify from 'dompurify';
import { imageSource } from '../../host';

/** A file that a text may show as an image. */
export interface InlineFile {
  content_id?: string | null;
  url: string;
}

/** Works in an inert document, where no image loads. Loading one would tell its sender that the text was read. */
export function purify(
  html: string,
  loadImages: boolean,
  files: InlineFile[] = [],
): { markup: string; withheldImages: number } {
  const body = DOMPurify.sanitize(html, {
    ALLOWED_TAGS: RICH_TEXT_TAGS,
    ALLOWED_ATTR: RICH_TEXT_ATTRIBUTES,
    ALLOW_DATA_ATTR: false,
    ALLOW_ARIA_ATTR: false,
    RETURN_DOM: true,
  }) as HTMLElement;
  let withheldImages = 0;
  for (const image of body.querySelectorAll('img')) {
    const address = image.getAttribute('src') ?? '';
    const isRemote = /^https?:\/\//i.test(address);
    if (!image.hasAttribute('alt')) image.alt = 'Imagem';
    const file = files.find(({ content_id }) => content_id && address === `cid:${content_id}`);
    if (file) image.src = imageSource(file.url);
    else if (isRemote && loadImages) image.src = imageSource(address);
    else if (!address.startsWith('data:image/')) image.replaceWith(image.alt && `[${image.alt}]`);
    if (isRemote && !loadImages) withheldImages += 1;
  }
  // The words of a link may hide where it leads.
  for (const link of body.querySelectorAll('a')) link.title = link.getAttribute('href') ?? '';
  return { markup: body.innerHTML, withheldImages };
}
