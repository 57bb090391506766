/** The shop's dice. In every set the attacker's are dark with light marks, and the defender's pale with dark ones. */
import type { DieSkin } from './Die';

const STAR = 'M0-4.2Q.7-.7 4.2 0Q.7.7 0 4.2Q-.7.7-4.2 0Q-.7-.7 0-4.2Z';

export const DICE_SKINS: Record<string, DieSkin> = {
  'dice-bone': {
    attack: ['#93431d', '#451a08', '#fbeed0'],
    defence: ['#efdfb8', '#9c8350', '#3d2610'],
    corner: 10,
    pip: (ink) => <circle r="2.1" fill="none" stroke={ink} strokeWidth="2.2" />,
  },
  'dice-stars': {
    attack: ['#5c1650', '#2b0726', '#ffe49a'],
    defence: ['#dfe6ff', '#7c88c4', '#1b2060'],
    corner: 7,
    pip: (ink) => <path d={STAR} fill={ink} stroke={ink} strokeWidth="0.7" />,
  },
  'dice-marble': {
    attack: ['#7d1a22', '#d9ab4a', '#fff3cf'],
    defence: ['#f4f5f2', '#b8892c', '#1c2b27'],
    corner: 3,
    grain: 'M2 21Q9 19 12 12T23 2M12 12Q19 14 21 20T30 25',
    pip: (ink) => <path d="M0-3.6L3.6 0L0 3.6L-3.6 0Z" fill={ink} />,
  },
  'dice-numerals': {
    attack: ['#1f1c22', '#e0382f', '#fff'],
    defence: ['#fff', '#2f6396', '#15233a'],
    corner: 5,
    figures: true,
  },
};
