import { Button } from '../../../ui';
import { BUILDING_GLYPHS } from '../art/glyphs';
import { choicesOf, NOTHING } from '../board/orders';
import { type Table, useTable } from '../board/table';
import type { BuildingLine, BuildingSpec } from '../types.gen';
import { amountText, buildingText } from '../words/effects';
import { Columns, Item, Note, Part } from './parts';

/** Why a building is not on offer, as far as the view tells. */
function obstacleTo({ view, seat, words }: Table, spec: BuildingSpec): string | null {
  const { t } = words;
  if (spec.id === 'wonder' && view.wonder !== null)
    return t('build.builtIn', { territory: words.territory(view.wonder) });
  if (view.me && !view.me.buildings.includes(spec.id)) {
    const key = words.era.nodes.find(({ effects }) =>
      effects.some((effect) => effect.kind === 'unlock_building' && effect.building === spec.id),
    );
    return key && view.settings.tech ? t('needs', { name: words.text(key.name) }) : null;
  }
  const { replaces } = spec;
  const based = view.territories.some(
    (land) => land.owner === seat && replaces && land.buildings.includes(replaces),
  );
  return replaces && !based ? t('build.replaces', { name: words.building(replaces) }) : null;
}

export function Build() {
  const table = useTable();
  const { view, seat, choices, words, selection, select, open } = table;
  const { t } = words;
  const specs = words.era.buildings.filter(({ line }) => line !== 'naval' || view.settings.naval);
  const lines = [...new Set<BuildingLine>(specs.map(({ line }) => line))];
  const pp = view.players[seat ?? -1]?.pp;

  const offer = (spec: BuildingSpec) => {
    const choice = choicesOf(choices, 'build').find(({ building }) => building === spec.id);
    const price = amountText(words, { n: choice?.price ?? spec.cost, of: 'pp' });
    if (!choice)
      return (
        <>
          <b>{price}</b>
          {obstacleTo(table, spec)}
        </>
      );
    const start = () => {
      const selected = choice.targets.find((target) => target === selection.selected) ?? null;
      select({ ...NOTHING, selected, tool: { type: 'build', building: spec.id } });
      open(null);
    };
    return (
      <Button
        size="small"
        variant="brass"
        aria-label={t('build.named', { name: words.text(spec.name), price })}
        onClick={start}
      >
        {t('build.for', { price })}
      </Button>
    );
  };

  return (
    <>
      {pp != null && (
        <Part title={t('build.purse', { count: pp })}>
          <Note>{t('build.when')}</Note>
        </Part>
      )}
      <Columns>
        {lines.map((line) => (
          <Part key={line} title={t(`build.lines.${line}`)}>
            {specs
              .filter((spec) => spec.line === line)
              .map((spec) => (
                <Item
                  key={spec.id}
                  icon={BUILDING_GLYPHS[spec.id]}
                  name={words.text(spec.name)}
                  text={buildingText(words, spec)}
                >
                  {offer(spec)}
                </Item>
              ))}
            {line === 'wonder' && <Note>{words.text(words.era.wonder.text)}</Note>}
          </Part>
        ))}
      </Columns>
    </>
  );
}
