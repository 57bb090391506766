import { Info } from 'lucide-react';
import { useState } from 'react';
import { Button, Dialog, Icon } from '../../../ui';
import { Die } from '../art/Die';
import { choicesOf } from '../board/orders';
import { useTable } from '../board/table';
import { Odds } from '../panels/Odds';
import type { Preview } from '../types.gen';
import { signed } from '../words/Words';
import styles from './Controls.module.css';
import { Amount, Prompt } from './parts';
import { useOdds } from './useOdds';

export function Attack() {
  const { view, seat, words, selection, offer } = useTable();
  const { t } = words;
  const { selected: from, aimed: to } = selection;
  if (from !== null && to !== null) return <Battle from={from} to={to} />;
  if (offer.size === 0) return <Prompt title={t('attack.done')} hint={t('attack.doneHint')} />;

  const territory = words.territory(from);
  if (offer.has(from ?? -1))
    return <Prompt title={t('attack.from', { territory })} hint={t('attack.pickTarget')} />;
  const barred =
    view.territories[from ?? -1]?.owner === seat ? 'attack.noSource' : 'attack.outOfReach';
  const reachable = [...offer.values()].some((targets) => targets.includes(from ?? -1));
  const advice = view.turn?.captured ? 'attack.hint' : 'attack.hintCard';
  return (
    <Prompt
      title={t('attack.title')}
      hint={t(from === null || reachable ? advice : barred, { territory })}
    />
  );
}

function Battle({ from, to }: { from: number; to: number }) {
  const { view, choices, words, send, idOf } = useTable();
  const { t } = words;
  const joins = (choice: { from: number; targets: number[] }) =>
    choice.from === from && choice.targets.includes(to);
  const attack = choicesOf(choices, 'attack').find(joins);
  const naval = choicesOf(choices, 'engage').some(joins);
  const [wantedKept, keep] = useState(1);
  const [explaining, explain] = useState(false);
  const kept = Math.min(wantedKept, attack?.most_kept ?? 1);
  const between = `${idOf(from)} ${idOf(to)}`;
  const moves = {
    once: `attack ${between}`,
    assault: `assault ${between} ${kept}`,
    engage: `engage ${between}`,
  };
  const odds = {
    once: useOdds(attack ? moves.once : null),
    assault: useOdds(attack ? moves.assault : null),
    engage: useOdds(naval ? moves.engage : null),
  };
  const dice = attack ? odds.once : odds.engage;
  const side = (territory: number) =>
    `${words.territory(territory)} ${view.territories[territory]?.units ?? '?'}`;
  const title = `${side(from)} → ${side(to)}`;

  const prospect = (known: Preview | null, kind: keyof typeof moves) => {
    if (!known) return '…';
    if (known.win === 0 && kind !== 'assault') return t('attack.oneExchange');
    return t('attack.chance', { chance: words.percent(known.win) });
  };
  const order = (kind: keyof typeof moves) => (
    <Button
      variant={kind === 'assault' || !attack ? 'brass' : 'secondary'}
      className={styles.order}
      title={t(`attack.${kind}Help`)}
      onClick={() => send(moves[kind])}
    >
      <span>{t(`attack.${kind}`)}</span>
      <small>{prospect(odds[kind], kind)}</small>
    </Button>
  );

  return (
    <>
      <Prompt
        title={title}
        hint={dice && <Bonuses odds={dice} />}
        aside={
          <Button
            size="small"
            variant="quiet"
            className={styles.aside}
            title={t('odds.title')}
            onClick={() => explain(true)}
          >
            <Die side="attack" face={5} />
            {t('odds.versus', {
              attack: dice?.attack.total ?? '…',
              defence: dice?.defence.total ?? '…',
            })}
            <Die side="defence" face={2} />
            <Icon of={Info} size="1.1em" label={t('odds.title')} />
          </Button>
        }
      >
        {naval && order('engage')}
        {attack && order('once')}
        {attack && order('assault')}
        {attack && (
          <Amount
            min={1}
            max={attack.most_kept}
            value={kept}
            onChange={keep}
            label={t('attack.keepHelp')}
          >
            <output title={t('attack.keepHelp')} aria-live="off">
              <small>{t('attack.keep')}</small>
              {kept}
            </output>
          </Amount>
        )}
      </Prompt>
      <Dialog open={explaining} title={title} onClose={() => explain(false)}>
        {attack && odds.once && (
          <Odds words={words} exchange={odds.once} assault={odds.assault} kept={kept} />
        )}
        {odds.engage && <Odds words={words} exchange={odds.engage} sea />}
      </Dialog>
    </>
  );
}

/** Every bonus die in one line. */
function Bonuses({ odds }: { odds: Preview }) {
  const { words } = useTable();
  const { t } = words;
  const lines = (['attack', 'defence'] as const).map((side) => {
    const { base, bonuses } = odds[side];
    const extra = bonuses.map(({ source, n }) => ` ${signed(n)} ${words.source(source)}`).join('');
    return t(`odds.${side}Line`, { dice: `${base}${extra}` });
  });
  return [...lines, ...(odds.rule ? [t(`eraRules.${odds.rule}.name`)] : [])].join(' · ');
}
