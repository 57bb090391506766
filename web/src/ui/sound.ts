/** Every sound is synthesized from tones and filtered noise, so nothing is downloaded. */
import { preferences } from './preferences';

interface Voice {
  wave: OscillatorType | 'noise';
  /** Hertz: of the tone, or of the band that noise is filtered to. It glides to `to`. */
  pitch: number;
  to?: number;
  /** Seconds. */
  at: number;
  length: number;
  gain: number;
}

const tone = (pitch: number, length: number, rest: Partial<Voice> = {}): Voice => ({
  wave: 'sine',
  pitch,
  length,
  at: 0,
  gain: 0.12,
  ...rest,
});
const noise = (pitch: number, length: number, rest: Partial<Voice> = {}): Voice =>
  tone(pitch, length, { wave: 'noise', gain: 0.35, ...rest });
const tune = (pitches: number[], step: number, length = 0.35): Voice[] =>
  pitches.map((pitch, index) => tone(pitch, length, { wave: 'triangle', at: index * step }));
const rattle = (pitches: number[], step: number): Voice[] =>
  pitches.map((pitch, index) => noise(pitch, 0.04, { at: index * step }));

const SOUNDS = {
  // Any table
  turn: tune([659, 880], 0.11),
  select: [tone(900, 0.04, { gain: 0.06 })],
  refuse: [tone(190, 0.16, { wave: 'triangle', to: 140 })],
  notice: tune([784], 0),
  score: tune([784, 988, 1175], 0.07, 0.25),
  penalty: tune([311, 233], 0.13),
  fanfare: tune([523, 659, 784, 1047], 0.08),
  win: tune([523, 659, 784, 1047, 784, 1047], 0.13, 0.5),
  lose: tune([440, 392, 330, 262], 0.2, 0.5),
  knock: [tone(170, 0.07, { gain: 0.3 }), tone(160, 0.07, { gain: 0.3, at: 0.13 })],
  // Cards
  shuffle: rattle([2200, 2600, 2300, 2800, 2400, 3000, 2500, 3100, 2700, 3200], 0.035),
  deal: rattle([2600, 2300, 2700, 2400, 2800, 2500], 0.08),
  card: [noise(1800, 0.07), tone(150, 0.05)],
  flip: [noise(1500, 0.08, { to: 4200 })],
  slide: [noise(1200, 0.2, { to: 2400, gain: 0.2 })],
  gather: [noise(2400, 0.26, { to: 700, gain: 0.25 })],
  // Gems
  gem: [tone(2093, 0.18, { gain: 0.07 }), tone(2794, 0.22, { gain: 0.05, at: 0.06 })],
  coins: [2637, 3136, 2349, 3520].map((pitch, index) =>
    tone(pitch, 0.14, { gain: 0.05, at: index * 0.05 }),
  ),
  buy: [noise(1800, 0.06), ...tune([988, 1319], 0.08)],
  // Pieces and beams
  place: [tone(240, 0.08, { to: 130, gain: 0.28 }), noise(1100, 0.03)],
  rotate: rattle([1500, 1900, 2300], 0.04),
  laser: [
    tone(1700, 0.32, { wave: 'sawtooth', to: 260, gain: 0.04 }),
    tone(850, 0.32, { to: 130 }),
  ],
  shatter: [
    noise(5200, 0.4, { to: 1800 }),
    tone(3136, 0.2, { gain: 0.04 }),
    tone(110, 0.25, { to: 50 }),
  ],
  // Dice and armies
  dice: rattle([1300, 900, 1600, 1100, 1400, 800], 0.055),
  march: [0, 0.12, 0.24].map((at) => tone(130, 0.08, { to: 80, gain: 0.25, at })),
  clash: [noise(3000, 0.18), tone(95, 0.25, { to: 50, gain: 0.3 })],
  conquer: [tone(98, 0.3, { gain: 0.25 }), ...tune([392, 523, 659], 0.1)],
  blast: [noise(900, 1.3, { to: 60, gain: 0.7 }), tone(70, 1.1, { to: 28, gain: 0.4 })],
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;

let context: AudioContext | undefined;

function noiseSource(audio: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}

function sing(audio: AudioContext, { wave, pitch, to = pitch, at, length, gain }: Voice): void {
  const start = audio.currentTime + at;
  const end = start + length;
  const shaper =
    wave === 'noise'
      ? new BiquadFilterNode(audio, { type: 'bandpass' })
      : new OscillatorNode(audio, { type: wave });
  const source = shaper instanceof OscillatorNode ? shaper : noiseSource(audio, length);
  if (source !== shaper) source.connect(shaper);
  shaper.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + 0.005)
    .exponentialRampToValueAtTime(0.001, end);
  shaper.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** Browsers allow sound only once a person has touched the page. */
export function enableSoundOnTouch(): void {
  const wake = () => {
    if (!preferences.get().sound || typeof AudioContext === 'undefined') return;
    context ??= new AudioContext();
    if (context.state !== 'running') void context.resume();
  };
  addEventListener('click', wake);
  addEventListener('keydown', wake);
}

export function playSound(name: SoundName): void {
  if (!preferences.get().sound || context?.state !== 'running') return;
  for (const voice of SOUNDS[name]) sing(context, voice);
}
