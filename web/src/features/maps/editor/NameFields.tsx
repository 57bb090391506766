import { useTranslation } from 'react-i18next';
import { TextField } from '../../../ui';

interface NameFieldsProps {
  label: string;
  named: { name: string; name_zh?: string };
  maxLength: number;
  onChange(changes: { name?: string; name_zh?: string }): void;
}

/** A name, and its Chinese form where it has one, as a copy of a built-in map does. */
export function NameFields({ label, named, maxLength, onChange }: NameFieldsProps) {
  const { t } = useTranslation('maps');
  const field = { maxLength, autoComplete: 'off', dir: 'auto' };
  return (
    <>
      <TextField
        {...field}
        label={label}
        value={named.name}
        onChange={(event) => onChange({ name: event.target.value })}
      />
      {named.name_zh !== undefined && (
        <TextField
          {...field}
          lang="zh-Hans"
          label={t('inChinese', { label })}
          value={named.name_zh}
          onChange={(event) => onChange({ name_zh: event.target.value })}
        />
      )}
    </>
  );
}
