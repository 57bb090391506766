import { useTranslation } from 'react-i18next';
import { Lead, Prose, Section, Tip } from '../../ui';
import { CardsFigure, CommonSections, Points } from '../cards/table/RulesParts';

export function Rules() {
  const { t } = useTranslation('hearts');
  return (
    <Prose>
      <Lead>{t('rules.lead')}</Lead>
      <Section title={t('rules.aim.title')} open>
        <p>{t('rules.aim.text')}</p>
        <CardsFigure cards="2H 9H AH QS" caption={t('rules.aim.figure')} />
      </Section>
      <Section title={t('rules.pass.title')} open>
        <p>{t('rules.pass.text')}</p>
        <Tip>{t('rules.pass.tip')}</Tip>
      </Section>
      <Section title={t('rules.tricks.title')} open>
        <Points game="hearts" path="rules.tricks.points" />
        <CardsFigure cards="7D KD AS 4H" caption={t('rules.tricks.figure')} />
      </Section>
      <Section title={t('rules.moon.title')} open>
        <p>{t('rules.moon.text')}</p>
      </Section>
      <CommonSections game="hearts" />
    </Prose>
  );
}
