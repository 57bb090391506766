import type { ReactNode } from 'react';
import { Dialog } from '../../../ui';
import { type Panel, type Table, useTable } from '../board/table';
import { Build } from './Build';
import { Cards } from './Cards';
import { Empire } from './Empire';
import { Luck } from './Luck';
import { Powers } from './Powers';
import { Tech } from './Tech';
import { Territories } from './Territories';
import { Territory } from './Territory';

const WIDE: Panel['type'][] = ['tech', 'empire', 'territories', 'build'];

function contentOf({ words }: Table, panel: Panel): { title: string; body: ReactNode } {
  if (panel.type === 'empire')
    return { title: words.player(panel.seat), body: <Empire seat={panel.seat} /> };
  if (panel.type === 'territory')
    return {
      title: words.territory(panel.territory),
      body: <Territory territory={panel.territory} />,
    };
  const Body = {
    cards: Cards,
    tech: Tech,
    build: Build,
    powers: Powers,
    territories: Territories,
    luck: Luck,
  }[panel.type];
  return { title: words.t(`${panel.type}.title`), body: <Body /> };
}

export function Panels({ panel }: { panel: Panel }) {
  const table = useTable();
  const { title, body } = contentOf(table, panel);
  return (
    <Dialog
      title={title}
      size={WIDE.includes(panel.type) ? 'wide' : 'narrow'}
      onClose={() => table.open(null)}
    >
      {body}
    </Dialog>
  );
}
