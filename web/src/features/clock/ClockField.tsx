import { useTranslation } from 'react-i18next';
import type { TimeControl } from '../../api/types';
import { Row, Select } from '../../ui';
import { allowanceOf, isBank, isSlow, useControlName } from './control';

const GROUPS = {
  turn: [2, 3, 5, 10, 20].map((minutes) => ({ turn_seconds: minutes * 60 })),
  bank: [3, 10, 60].map((minutes) => ({ bank_seconds: minutes * 60, increment_seconds: 0 })),
  slow: [12, 24, 72].map((hours) => ({ turn_seconds: hours * 3600 })),
} satisfies Record<string, TimeControl[]>;
const OFFERED: TimeControl[] = Object.values(GROUPS).flat();
const INCREMENTS = [0, 2, 5, 10, 30];

function keyOf(control: TimeControl | null): string {
  return control ? `${isBank(control) ? 'bank' : 'turn'}-${allowanceOf(control)}` : 'none';
}

function groupOf(control: TimeControl): keyof typeof GROUPS {
  if (isBank(control)) return 'bank';
  return isSlow(control) ? 'slow' : 'turn';
}

interface ClockFieldProps {
  value: TimeControl | null;
  /** Leaves out the choice of no clock. */
  required?: boolean;
  onChange(value: TimeControl | null): void;
}

export function ClockField({ value, required, onChange }: ClockFieldProps) {
  const { t } = useTranslation('clock');
  const nameOf = useControlName();
  const find = (key: string) => OFFERED.find((control) => keyOf(control) === key) ?? null;
  const option = (control: TimeControl | null) => (
    <option key={keyOf(control)} value={keyOf(control)}>
      {nameOf(control)}
    </option>
  );
  return (
    <>
      <Row label={t('label')} help={value ? t(`help.${groupOf(value)}`) : undefined}>
        {(attributes) => (
          <Select
            value={keyOf(value)}
            onChange={(event) => onChange(find(event.target.value))}
            {...attributes}
          >
            {!required && option(null)}
            {/* A table made through the API may have any clock. */}
            {value && !find(keyOf(value)) && option(value)}
            {Object.entries(GROUPS).map(([group, controls]) => (
              <optgroup key={group} label={t(`groups.${group}`)}>
                {controls.map(option)}
              </optgroup>
            ))}
          </Select>
        )}
      </Row>
      {value && isBank(value) && (
        <Row label={t('increment')}>
          {(attributes) => (
            <Select
              value={value.increment_seconds ?? 0}
              onChange={(event) =>
                onChange({ ...value, increment_seconds: Number(event.target.value) })
              }
              {...attributes}
            >
              {[...new Set([...INCREMENTS, value.increment_seconds ?? 0])].map((amount) => (
                <option key={amount} value={amount}>
                  {t('seconds', { amount })}
                </option>
              ))}
            </Select>
          )}
        </Row>
      )}
    </>
  );
}
