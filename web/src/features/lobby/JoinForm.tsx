import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { Button, Input } from '../../ui';
import { readCode } from './code';
import styles from './JoinForm.module.css';

export function JoinForm() {
  const { t } = useTranslation('lobby');
  const [text, setText] = useState('');
  const navigate = useNavigate();
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        void navigate(`/join/${readCode(text)}`);
      }}
    >
      <Input
        required
        aria-label={t('code')}
        placeholder={t('codeHint')}
        maxLength={300}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Button type="submit" variant="brass">
        {t('join')}
      </Button>
    </form>
  );
}
