import { useTranslation } from 'react-i18next';
import { Figure, Lead, Prose, Section, Tip } from '../../ui';
import { Diagram, type Drawing } from './art/Diagram';
import { CLASSIC_SETUPS, DRAWINGS } from './art/drawings';
import { PieceIcon } from './art/PieceArt';
import styles from './Rules.module.css';
import { SEATS } from './words';

const KINDS = ['king', 'shooter', 'triangle', 'mirror', 'protector'] as const;

export function Rules() {
  const { t } = useTranslation('snell');
  const list = (section: string, keys: string[]) => (
    <ul>
      {keys.map((key) => (
        <li key={key}>{t(`rules.${section}.${key}`)}</li>
      ))}
    </ul>
  );
  const figure = (caption: string, ...drawings: Drawing[]) => (
    <Figure caption={t(`rules.figures.${caption}`)}>
      {drawings.map((drawing) => (
        <Diagram key={drawing.pieces} {...drawing} />
      ))}
    </Figure>
  );

  return (
    <Prose>
      <Lead>{t('rules.lead')}</Lead>
      {figure('win', DRAWINGS.win)}
      <Section open title={t('rules.pieces.title')}>
        <p>{t('rules.pieces.sides')}</p>
        <dl className={styles.pieces}>
          {KINDS.map((kind) => (
            <div key={kind}>
              <dt>
                <span>
                  {SEATS.map((seat) => (
                    <PieceIcon key={seat} figure={{ seat, kind, quarters: 0 }} size={44} tile />
                  ))}
                </span>
                {t(`kinds.${kind}`)}
              </dt>
              <dd>{t(`rules.pieces.${kind}`)}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <Section open title={t('rules.turn.title')}>
        <p>{t('rules.turn.intro')}</p>
        {list('turn', ['place', 'step', 'rotate', 'swap'])}
        {figure('start', DRAWINGS.start)}
      </Section>
      <Section title={t('rules.beam.title')}>
        <p>{t('rules.beam.path')}</p>
        {figure('triangle', DRAWINGS.reflected, DRAWINGS.triangleHit)}
        {figure('protector', DRAWINGS.shielded, DRAWINGS.protectorHit)}
        <p>{t('rules.beam.through')}</p>
        <p>{t('rules.beam.spoils')}</p>
      </Section>
      <Section title={t('rules.end.title')}>
        {list('end', ['king', 'both', 'limit', 'agreed'])}
      </Section>
      <Section title={t('rules.classic.title')}>
        <p>{t('rules.classic.intro')}</p>
        {list('classic', ['squares', 'step', 'shooter', 'swap', 'beam', 'repetition'])}
        {Object.entries(CLASSIC_SETUPS).map(([setup, drawing]) => (
          <Figure key={setup} caption={t(`options.setup.values.${setup}`)}>
            <Diagram {...drawing} />
          </Figure>
        ))}
      </Section>
      <Section title={t('rules.controls.title')}>
        {list('controls', ['place', 'move', 'rotate', 'fire', 'lines', 'keys'])}
        <Tip>{t('rules.controls.tip')}</Tip>
      </Section>
    </Prose>
  );
}
