import { Handshake, Zap } from 'lucide-react';
import { Button } from '../../../ui';
import { choicesFor, choicesOf, NOTHING, type Tool } from '../board/orders';
import { useTable } from '../board/table';
import { MoveButton } from '../controls/MoveButton';
import type { AbilityView } from '../types.gen';
import { abilityText } from '../words/effects';
import { Item, Note } from './parts';

/** My abilities and my influence, each with its button or the reason it has none. */
export function Powers() {
  const { view, seat, choices, words, select, send, open } = useTable();
  const { t } = words;
  const me = view.players[seat ?? -1];

  const aimButton = (tool: Tool) =>
    choicesFor(choices, tool).length > 0 && (
      <Button
        size="small"
        variant="brass"
        onClick={() => {
          select({ ...NOTHING, tool });
          open(null);
        }}
      >
        {t('powers.aim')}
      </Button>
    );

  const control = ({ id, spent }: AbilityView) => {
    if (choicesOf(choices, 'use').some(({ ability, targets }) => ability === id && !targets))
      return (
        <MoveButton
          size="small"
          variant="brass"
          onPress={() => {
            send(`use ${id}`);
            open(null);
          }}
        >
          {t('powers.use')}
        </MoveButton>
      );
    return (
      aimButton({ type: 'use', ability: id }) ||
      aimButton({ type: 'march', ability: id }) ||
      t(spent ? 'powers.spent' : 'powers.notNow')
    );
  };

  return (
    <>
      <Note>{t('powers.once')}</Note>
      {me?.abilities.map((ability) => (
        <Item
          key={ability.id}
          icon={Zap}
          name={words.ability(ability.id)}
          text={abilityText(words, ability)}
        >
          {control(ability)}
        </Item>
      ))}
      {me?.influence && (
        <Item
          icon={Handshake}
          name={t('eraRules.influence.name')}
          text={t('powers.influence', { ...me.influence })}
        >
          {aimButton({ type: 'influence' }) ||
            (me.influence.wait > 0
              ? t('powers.wait', { count: me.influence.wait })
              : t('powers.notNow'))}
        </Item>
      )}
    </>
  );
}
