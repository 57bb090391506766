import { Beam } from '../../../games/snell/art/Beam';
import { Figures, framedBox, Glass } from '../../../games/snell/art/Glass';
import { GLASS } from '../../../games/snell/art/inks';
import { PieceSets } from '../../../games/snell/art/PieceArt';
import { BOARDS, PIECE_SETS } from '../../../games/snell/art/sets';
import { ray, sketch } from '../../../games/snell/art/sketch';
import type { Looks } from '../../../ui/looks';

const SMALL = { files: 3, ranks: 2, pieces: 'Sa1e Tb1nw Ka2 kc2 pc1w', shot: 'a1 b1 b2' };
const LARGE = {
  files: 6,
  ranks: 4,
  pieces: 'Sa1e Tc1nw Ka3 Pb3e Mc3nw te3nw kf1 pe1w sf4w md2ne',
  shot: 'a1 c1 c3 e3 e4',
};

/** Both sides wear the set, as its owner may play either. */
export function SnellPreview({ looks, large }: { looks: Looks; large: boolean }) {
  const { files, ranks, pieces, shot } = large ? LARGE : SMALL;
  const layout = { files, ranks, flipped: false };
  const [set, board] = [PIECE_SETS[looks.pieces ?? ''], BOARDS[looks.board ?? '']];
  return (
    <svg viewBox={framedBox(layout, 8)} style={{ background: board?.frame ?? GLASS }}>
      <Glass layout={layout} theme={board} />
      <PieceSets value={[set, set]}>
        <Figures figures={sketch(pieces)} layout={layout} />
      </PieceSets>
      <Beam ray={ray(shot, 'n')} seat={0} layout={layout} />
    </svg>
  );
}
