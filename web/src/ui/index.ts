export { Avatar } from './Avatar';
export { Button, IconButton, LinkButton } from './Button';
export { Dialog } from './Dialog';
export { Icon } from './Icon';
export { prefersReducedMotion, useMediaQuery, useReducedMotion } from './media';
export { Nameplate } from './Nameplate';
export { type Language, usePreferences } from './preferences';
export { Figure, Lead, Prose, Section, Tip } from './Prose';
export { playSound, type SoundName } from './sound';
