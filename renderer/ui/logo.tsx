import type { Branding } from '@shared/api/people/companies';
import { useState, type ReactNode } from 'react';
import { imageSource } from '../host';
import { titleOf, useBranding } from '../stores/branding';

function GenericMark({ size }: { size: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="72 72 880 880" aria-hidden style={{ flex: 'none' }}>
      <rect x="72" y="72" width="880" height="880" rx="220" fill="var(--accent)" />
      <g fill="none" stroke="#fff" strokeWidth="84" strokeLinecap="round" strokeLinejoin="round">
        <path d="M718 328A270 270 0 1 0 718 696" />
        <path d="M520 376V512H730" />
      </g>
    </svg>
  );
}

interface LogoProps {
  place: 'login' | 'menu';
  height: number;
  /** Shown instead of the installation's own, as in a preview. */
  branding?: Branding;
}

/** The company's logo for that place; the product's mark when there is none, or it does not load. */
export function Logo({ place, height, branding: given }: LogoProps): ReactNode {
  const own = useBranding();
  const branding = given ?? own;
  const title = titleOf(branding);
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const url = branding?.[`${place}_logo_url`] || branding?.logo_url;
  if (url && url !== brokenUrl) {
    const style = { height, maxWidth: height * 7, objectFit: 'contain' } as const;
    return <img src={imageSource(url)} alt={title} style={style} onError={() => setBrokenUrl(url)} />;
  }
  return (
    <>
      <GenericMark size={height} />
      {place === 'menu' && <span>{title}</span>}
    </>
  );
}
