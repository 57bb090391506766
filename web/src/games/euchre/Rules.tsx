import { useTranslation } from 'react-i18next';
import { Lead, Prose, Section, Tip } from '../../ui';
import { CardsFigure, CommonSections, Points } from '../cards/table/RulesParts';

const OUTCOMES = ['made', 'march', 'loneMarch', 'euchred'];

export function Rules() {
  const { t } = useTranslation('euchre');
  return (
    <Prose>
      <Lead>{t('rules.lead')}</Lead>
      <Section title={t('rules.cards.title')} open>
        <p>{t('rules.cards.text')}</p>
        <CardsFigure cards="JH JD AH KH QH TH 9H" caption={t('rules.cards.figure')} />
        <Tip>{t('rules.cards.tip')}</Tip>
      </Section>
      <Section title={t('rules.bidding.title')} open>
        <p>{t('rules.bidding.text')}</p>
        <Points game="euchre" path="rules.bidding.points" />
      </Section>
      <Section title={t('rules.tricks.title')} open>
        <Points game="euchre" path="rules.tricks.points" />
      </Section>
      <Section title={t('rules.scoring.title')} open>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('rules.scoring.tricks')}</th>
              <th scope="col">{t('rules.scoring.points')}</th>
            </tr>
          </thead>
          <tbody>
            {OUTCOMES.map((outcome) => (
              <tr key={outcome}>
                <td>{t(`rules.scoring.${outcome}.tricks`)}</td>
                <td>{t(`rules.scoring.${outcome}.points`)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p>{t('rules.scoring.text')}</p>
      </Section>
      <CommonSections game="euchre" />
    </Prose>
  );
}
