import { CardArt } from '../cards/art/CardArt';

const GRID = ['KH', '7C', null, '2S', '7D', null];
const TREES = [18, 44, 66, 250, 278, 372, 396];

export function Cover() {
  return (
    <svg viewBox="0 0 400 300" aria-hidden>
      <rect width="400" height="300" fill="#cfe6e4" />
      <circle cx="84" cy="44" r="24" fill="#fff4cf" />
      <path d="M0 84Q70 52 160 74T400 58V160H0Z" fill="#8fb99a" />
      {TREES.map((x, index) => (
        <circle key={x} cx={x} cy={88 + (index % 3) * 4} r={22 - (index % 3) * 4} fill="#2f6544" />
      ))}
      <path d="M0 104Q110 80 220 98T400 92V300H0Z" fill="#3f8447" />
      <path
        d="M0 150Q190 104 400 116V136Q190 126 0 186ZM0 226Q190 152 400 160V190Q200 186 0 278ZM60 300Q230 226 400 226V270Q300 270 210 300Z"
        fill="#4b9350"
      />
      <path d="M292 236c14-20 56-20 78-10s14 30-10 32-26 12-52 8-26-16-16-30Z" fill="#ecd9a4" />
      <ellipse cx="318" cy="170" rx="76" ry="35" fill="#62a857" />
      <ellipse cx="318" cy="169" rx="67" ry="29" fill="#86c46c" />
      <ellipse cx="322" cy="168" rx="10" ry="4" fill="#17301c" />
      <path d="M322 168V40" stroke="#fffbf2" strokeWidth="3.5" strokeLinecap="round" />
      <path d="M324 40q24 2 54 19q-30 13-54 19Z" fill="#c8362f" />
      <ellipse cx="293" cy="185" rx="8" ry="3" fill="#4b8a45" />
      <circle cx="291" cy="179" r="7" fill="#fff" />
      <g transform="translate(26 106) rotate(-7)">
        {GRID.map((card, position) => (
          <g
            key={position}
            transform={`translate(${(position % 3) * 70} ${position < 3 ? 0 : 94})`}
          >
            <rect x="2" y="3" width="62" height="87" rx="5" fill="#12331b" opacity="0.35" />
            <CardArt card={card} transform="scale(0.62)" />
          </g>
        ))}
        <rect
          x="66"
          y="-4"
          width="70"
          height="189"
          rx="8"
          fill="none"
          stroke="#ffd968"
          strokeWidth="3"
        />
      </g>
    </svg>
  );
}
