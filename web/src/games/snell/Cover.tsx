import { Beam } from './art/Beam';
import { Figures, Glass } from './art/Glass';
import { ray, sketch } from './art/sketch';

const LAYOUT = { files: 8, ranks: 7, flipped: false };
const FIGURES = sketch('Sb3e Td3nw Md5nw tf5sw kf3 pe4w Pc4n tg4ne Kb5 Te2se mh6ne tc6se');
const SHOT = ray('b3 d3 d5 f5 f3', 's', 'stopped');

export function Cover() {
  return (
    <svg viewBox="0 0 400 300">
      <rect width={400} height={300} fill="#060b15" />
      <g transform="translate(200 150) rotate(-9) scale(.68) translate(-375 -350)">
        <Glass layout={LAYOUT} />
        <Figures figures={FIGURES} layout={LAYOUT} />
        <Beam ray={SHOT} seat={0} layout={LAYOUT} />
      </g>
    </svg>
  );
}
