import { Checkbox } from '@mantine/core';
import { useUser } from '@renderer/stores/app-state';
import { ACTIONS, type Permission } from '@shared/permissions';
import { IconCheck, IconMinus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { areasReachedBy, GRID_AREAS, type Grant, type GridArea } from './areas';
import { withGranted, withRevoked } from './needs';
import classes from './permission-grid.module.css';

interface GridProps {
  value: readonly string[];
  /** Without it the grid only shows the areas that the role reaches. */
  onChange?: (value: string[]) => void;
}

interface ToggleProps extends GridProps {
  permissions: Permission[];
  label: string;
  hideLabel?: boolean;
}

/** Switches one permission or several. Those that the user lacks are not theirs to give. */
function Toggle({ permissions, label, hideLabel, value, onChange }: ToggleProps): ReactNode {
  const own = useUser()?.role_permissions ?? [];
  const grantable: string[] = permissions.filter((permission) => own.includes(permission));
  const granted = permissions.filter((permission) => value.includes(permission)).length;
  const isFull = grantable.every((permission) => value.includes(permission));
  return (
    <Checkbox
      size="xs"
      {...(hideLabel ? { 'aria-label': label } : { label })}
      checked={granted === permissions.length}
      indeterminate={granted > 0 && granted < permissions.length}
      disabled={grantable.length === 0}
      onChange={() => onChange?.(isFull ? withRevoked(value, grantable) : withGranted(value, grantable, own))}
    />
  );
}

function Heading(props: ToggleProps): ReactNode {
  return props.onChange ? <Toggle {...props} /> : props.label;
}

function Cell({ grant: { permission, label }, ...grid }: GridProps & { grant: Grant }): ReactNode {
  if (grid.onChange) return <Toggle permissions={[permission]} label={label} hideLabel {...grid} />;
  return grid.value.includes(permission) ? (
    <IconCheck size={16} role="img" aria-label="Sim" className={classes.granted} />
  ) : (
    <IconMinus size={14} role="img" aria-label="Não" className={classes.withheld} />
  );
}

function AreaTable({ area, ...grid }: GridProps & { area: GridArea }): ReactNode {
  const verbs = Object.values(ACTIONS);
  return (
    <table className={classes.area} aria-label={area.name}>
      <thead>
        <tr>
          <th scope="col">
            <Heading permissions={area.permissions} label={area.name} {...grid} />
          </th>
          {verbs.map((verb) => (
            <th key={verb} scope="col">
              {verb}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {area.rows.map(({ name, grants }) => (
          <tr key={name}>
            <th scope="row">
              <Heading permissions={grants.map(({ permission }) => permission)} label={name} {...grid} />
            </th>
            {grants.map((grant) => (
              <td key={grant.permission}>
                <Cell grant={grant} {...grid} />
              </td>
            ))}
          </tr>
        ))}
        {area.extras.map((grant) => (
          <tr key={grant.permission}>
            <td colSpan={verbs.length + 1} className={classes.extra}>
              {grid.onChange ? (
                <Toggle permissions={[grant.permission]} label={grant.label} {...grid} />
              ) : (
                <span>
                  <Cell grant={grant} {...grid} />
                  {grant.label}
                </span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PermissionGrid(grid: GridProps): ReactNode {
  const areas = grid.onChange ? GRID_AREAS : areasReachedBy(grid.value);
  return (
    <div className={classes.grid}>
      {areas.map((area) => (
        <AreaTable key={area.name} area={area} {...grid} />
      ))}
    </div>
  );
}
