export { Avatar } from './Avatar';
export { Button, IconButton, LinkButton } from './Button';
export { Dialog } from './Dialog';
export { Icon } from './Icon';
export { prefersReducedMotion, useMediaQuery, useReducedMotion } from './media';
export { Nameplate } from './Nameplate';
export { type Language, usePreferences } from './preferences';
export { Figure, Lead, Prose, Section, Tip } from './Prose';
export { Rating } from './Rating';
export { playSound } from './sound';
export { Confirm } from './Confirm';
export { CopyLink, CopySecret } from './Copying';
export {
  Checkboxes,
  DraftInput,
  Input,
  Row,
  Segmented,
  Select,
  Stack,
  Switch,
  TextField,
} from './Fields';
export { isComposing } from './ime';
export { Block, Column, Empty, Felt, Loading, Page, useTitle } from './Page';
export { toast } from './Toasts';
export { AbsenceMark, absenceOf, SeatClock } from './SeatMarks';
