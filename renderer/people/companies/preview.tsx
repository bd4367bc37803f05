import { useComputedColorScheme, useMantineTheme } from '@mantine/core';
import { companyVariables } from '@renderer/app/theme/theme';
import { titleOf } from '@renderer/stores/branding';
import { Logo } from '@renderer/ui/logo';
import publicPage from '@renderer/ui/public-page.module.css';
import type { Branding } from '@shared/api/people/companies';
import type { ReactNode } from 'react';
import classes from './preview.module.css';

/** The top bar and the login page in miniature, with the colours and logos that the real ones would get. */
export function BrandPreview({ branding }: { branding: Branding }): ReactNode {
  const palette = companyVariables(branding)(useMantineTheme());
  const style = { ...palette.variables, ...palette[useComputedColorScheme()] };
  return (
    <div className={classes.preview} style={style}>
      <figure>
        <figcaption>Barra superior</figcaption>
        <div className={classes.window}>
          <div className={classes.bar}>
            <Logo place="menu" height={22} branding={branding} />
            <i />
          </div>
          <div className={classes.content} aria-hidden>
            <div>
              Clientes <span className={classes.button}>Novo</span>
            </div>
            <i />
            <i />
            <i />
          </div>
        </div>
      </figure>
      <figure>
        <figcaption>Página de login</figcaption>
        <div className={classes.window}>
          <div className={`${publicPage.page} ${classes.login}`}>
            <Logo place="login" height={32} branding={branding} />
            <strong aria-hidden>Faça Login</strong>
            <small>{titleOf(branding)}</small>
            <i />
            <i />
            <span className={classes.button} aria-hidden>
              Entrar
            </span>
          </div>
        </div>
      </figure>
    </div>
  );
}
