import { useTranslation } from 'react-i18next';
import { Row, Select } from '../../ui';
import type { Ladder } from './api';

/** A division's name is that of a value of one of its game's options. */
export function useDivisionName({ game, divided_by }: Pick<Ladder, 'game' | 'divided_by'>) {
  const { t } = useTranslation(divided_by ? game : 'ui');
  return {
    label: t(`options.${divided_by}.label`),
    nameOf: (id: string) => t(`options.${divided_by}.values.${id}`, { defaultValue: id }),
  };
}

interface DivisionFieldProps {
  ladder: Ladder;
  value: string;
  /** The name of the choice of none, if there is that choice. */
  none?: string;
  /** Follows a name. */
  noteOn?(id: string): string;
  onChange(value: string): void;
}

export function DivisionField({ ladder, value, none, noteOn, onChange }: DivisionFieldProps) {
  const { label, nameOf } = useDivisionName(ladder);
  if (ladder.divisions.length === 0) return null;
  return (
    <Row label={label}>
      {(attributes) => (
        <Select value={value} onChange={(event) => onChange(event.target.value)} {...attributes}>
          {none && <option value="">{none}</option>}
          {ladder.divisions.map((id) => (
            <option key={id} value={id}>
              {nameOf(id)}
              {noteOn?.(id)}
            </option>
          ))}
        </Select>
      )}
    </Row>
  );
}
