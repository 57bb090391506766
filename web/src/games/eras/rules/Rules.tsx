import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Figure, Lead, Loading, Prose, Section, Tip } from '../../../ui';
import { Die } from '../art/Die';
import { Emblem } from '../atlas/Emblem';
import { Eras } from './Eras';

const SYSTEMS = [
  'turn',
  'battle',
  'cards',
  'victory',
  'board',
  'fog',
  'factions',
  'economy',
  'fleets',
  'tech',
  'stability',
  'events',
] as const;

export function Rules() {
  const { t } = useTranslation('eras');
  const figures: Partial<Record<(typeof SYSTEMS)[number], ReactNode>> = {
    battle: (
      <Figure caption={t('rules.diceExample')}>
        {[6, 4, 2].map((face) => (
          <Die key={face} side="attack" face={face} size={36} />
        ))}
        <b>:</b>
        {[5, 4].map((face) => (
          <Die key={face} side="defence" face={face} size={36} />
        ))}
      </Figure>
    ),
    board: (
      <Figure caption={t('rules.emblems')}>
        {[0, 1, 2, 3, 4, 5, 6, 7, null].map((seat) => (
          <Emblem key={seat} seat={seat} size={24} />
        ))}
      </Figure>
    ),
  };
  return (
    <Prose>
      <Lead>{t('rules.lead')}</Lead>
      <Tip>{t('rules.tip')}</Tip>
      {SYSTEMS.map((system) => (
        <Section key={system} title={t(`rules.${system}.title`)} open={system === 'turn'}>
          {(t(`rules.${system}.text`, { returnObjects: true }) as string[]).map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {figures[system]}
        </Section>
      ))}
      <Suspense fallback={<Loading />}>
        <Eras />
      </Suspense>
      <Section title={t('rules.credits.title')}>
        <p>{t('rules.credits.text')}</p>
      </Section>
    </Prose>
  );
}
