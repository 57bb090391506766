import type { ComponentProps } from 'react';
import { Select } from '../../ui';
import type { Cast } from './cast';

type SeatSelectProps = Omit<ComponentProps<'select'>, 'value' | 'onChange'> & {
  cast: Cast;
  value: number;
  onChange(seat: number): void;
};

/** Picks one of a replay's players. */
export function SeatSelect({ cast, onChange, ...rest }: SeatSelectProps) {
  return (
    <Select {...rest} onChange={({ target }) => onChange(target.selectedIndex)}>
      {cast.players.map(({ name }, seat) => (
        <option key={seat} value={seat}>
          {name}
        </option>
      ))}
    </Select>
  );
}
