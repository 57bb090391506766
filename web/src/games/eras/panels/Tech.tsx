import { Check, Lock } from 'lucide-react';
import { type CSSProperties, useState } from 'react';
import { Button, Icon } from '../../../ui';
import { choicesOf } from '../board/orders';
import { useTable } from '../board/table';
import type { Node } from '../types.gen';
import { amountText, passiveText } from '../words/effects';
import { Note } from './parts';
import styles from './Tech.module.css';
import { branchesOf } from './tree';

export function Tech() {
  const { view, seat, choices, words, send } = useTable();
  const { t, era } = words;
  const offers = choicesOf(choices, 'research');
  const [chosenId, choose] = useState(offers[0]?.node ?? era.nodes[0]?.id);
  const branches = branchesOf(era.nodes);
  const chosen = era.nodes.find(({ id }) => id === chosenId);
  const tp = view.players[seat ?? -1]?.tp;

  const stateOf = (node: Node) => {
    const { price = node.cost, status = 'open' } = view.me?.tech[era.nodes.indexOf(node)] ?? {};
    const ready = offers.some((offer) => offer.node === node.id);
    return { price: amountText(words, { n: price, of: 'tp' }), status: ready ? 'ready' : status };
  };
  const effectsOf = (node: Node) => node.effects.map((effect) => passiveText(words, effect));

  const action = (node: Node) => {
    const { price, status } = stateOf(node);
    const reasons: Record<string, string> = {
      known: t('tech.known'),
      locked: t('needs', { name: words.node(node.needs ?? '') }),
    };
    return (
      <Button
        variant={status === 'ready' ? 'brass' : 'secondary'}
        aria-disabled={status !== 'ready'}
        onClick={() => status !== 'known' && choices.length > 0 && send(`research ${node.id}`)}
      >
        {reasons[status] ?? t('tech.research', { price })}
      </Button>
    );
  };

  return (
    <>
      {tp != null && <Note>{t('tech.purse', { count: tp })}</Note>}
      <div className={styles.tree}>
        {branches.map(({ node, row }) => {
          const { price, status } = stateOf(node);
          const parent = branches.find((branch) => branch.node.id === node.needs);
          const place = {
            gridArea: `${row + 1} / ${node.tier}`,
            '--up': row - (parent?.row ?? row),
            '--back': node.tier - (parent?.node.tier ?? 0) - 1,
          } as CSSProperties;
          return (
            <div
              key={node.id}
              style={place}
              className={parent && (parent.node.tier === node.tier ? styles.below : styles.child)}
              data-status={status}
            >
              <button type="button" aria-pressed={node === chosen} onClick={() => choose(node.id)}>
                <b>{words.text(node.name)}</b>
                <span className={styles.effects}>{effectsOf(node).join(' · ')}</span>
                <span className={styles.price}>
                  {status === 'locked' && <Icon of={Lock} size="1em" label={t('tech.locked')} />}
                  {status === 'known' ? <Icon of={Check} label={t('tech.known')} /> : price}
                </span>
              </button>
            </div>
          );
        })}
      </div>
      {chosen && (
        <div className={styles.detail}>
          <div>
            <h3>{words.text(chosen.name)}</h3>
            {effectsOf(chosen).map((text) => (
              <p key={text}>{text}</p>
            ))}
          </div>
          {view.me && action(chosen)}
        </div>
      )}
    </>
  );
}
