/** Each era's content, worded from the same data that the rules play by. */
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Loading, Section, usePreferences } from '../../../ui';
import { BUILDING_GLYPHS } from '../art/glyphs';
import { useAtlas, useContent } from '../assets';
import { FactionText } from '../panels/FactionText';
import { Columns, Item, Note, Part } from '../panels/parts';
import type { EventCard, Node } from '../types.gen';
import { amountText, buildingText, effectText, passiveText } from '../words/effects';
import { useWords } from '../words/Words';

export function Eras() {
  const { maps, eras } = useAtlas();
  const { language } = usePreferences();
  const { t } = useTranslation('eras');
  const [opened, setOpened] = useState<string[]>([]);
  return eras.map((era) => {
    const own = maps.filter((map) => map.era === era.id);
    const title = t('rules.era.title', { name: era.name[language], period: era.period[language] });
    // An era's files are fetched only once its section is opened.
    return (
      <div key={era.id} style={{ marginTop: 0 }} onToggle={() => setOpened([...opened, era.id])}>
        <Section title={title}>
          {own.map(({ id, name, description, territories, regions }) => (
            <p key={id}>
              {t('rules.era.map', {
                name: name[language],
                text: description[language],
                territories,
                regions,
              })}
            </p>
          ))}
          {opened.includes(era.id) && (
            <Suspense fallback={<Loading />}>
              <EraContent era={era.id} map={own[0]?.id ?? 'ancient'} />
            </Suspense>
          )}
        </Section>
      </div>
    );
  });
}

function EraContent(setting: { era: string; map: string }) {
  const words = useWords(useContent(setting));
  const { t, era } = words;
  const nodeText = ({ effects }: Node) =>
    effects.map((effect) => passiveText(words, effect)).join(' · ');
  const cardText = ({ effects, all }: EventCard) => {
    const text = effects.map((effect) => effectText(words, effect)).join(t('events.orBetween'));
    return all ? t('effects.forAll', { text }) : text;
  };
  return (
    <>
      {era.rule && (
        <p>
          {t('named', {
            name: t(`eraRules.${era.rule}.name`),
            text: t(`eraRules.${era.rule}.text`),
          })}
        </p>
      )}
      <Columns>
        {era.factions.map((faction) => (
          <Part key={faction.id} title={words.text(faction.name)}>
            <FactionText words={words} faction={faction} />
          </Part>
        ))}
      </Columns>
      <h3>{t('tech.title')}</h3>
      <table>
        <tbody>
          {era.nodes.map((node) => (
            <tr key={node.id}>
              <th scope="row">
                {words.text(node.name)}
                {node.needs && <Note>{t('needs', { name: words.node(node.needs) })}</Note>}
              </th>
              <td style={{ whiteSpace: 'nowrap' }}>
                {amountText(words, { n: node.cost, of: 'tp' })}
              </td>
              <td>{nodeText(node)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{t('build.title')}</h3>
      <Columns>
        {era.buildings.map((spec) => (
          <Item
            key={spec.id}
            icon={BUILDING_GLYPHS[spec.id]}
            name={words.text(spec.name)}
            text={buildingText(words, spec)}
          >
            {amountText(words, { n: spec.cost, of: 'pp' })}
          </Item>
        ))}
      </Columns>
      <h3>{t('rules.events.title')}</h3>
      <table>
        <tbody>
          {era.events.map((card) => (
            <tr key={card.id}>
              <th scope="row">{words.text(card.name)}</th>
              <td>{cardText(card)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
