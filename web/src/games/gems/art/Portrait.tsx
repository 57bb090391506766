/** The nobles, as busts in an arched window. A noble's number picks its robe, face and headdress. */
import { memo } from 'react';
import { mix } from './palette';

const ROBES = ['#2f4f9e', '#5a4a78', '#17706e', '#8a5a1c', '#86203a'];
const SKINS = ['#f1cba6', '#c98f62', '#e5b487', '#8f5b3a'];
const HAIRS = ['#3a2418', '#1c1620', '#d8d2c6', '#8a4a1e'];
const GOLD = '#f0c55a';

function Headdress({ kind, robe }: { kind: number; robe: string }) {
  switch (kind) {
    case 0:
      return (
        <path
          d="M19 25 17 11l7 6 6-9 6 9 7-6-2 14q-11-4-22 0Z"
          fill={GOLD}
          stroke="#8a5c12"
          strokeWidth={0.8}
        />
      );
    case 1:
      return (
        <>
          <path d="M18 26q12-8 24 0l-1-4q-6-3-8-4l-3-6-3 6q-2 1-8 4Z" fill={GOLD} />
          <circle cx={30} cy={19} r={1.8} fill={robe} />
        </>
      );
    case 2:
      return (
        <>
          <path d="M36 17Q42 4 53 7 47 10 41 20Z" fill="#fbf4e2" />
          <path d="M14 23Q18 11 33 13t12 11q-15-4-27 2Z" fill={robe} />
          <circle cx={38} cy={19} r={2} fill={GOLD} />
        </>
      );
    case 3:
      return (
        <>
          <path d="M18 27C10 14 24 8 30 9s20 5 12 18q-12-7-24 0Z" fill="#fbf4e2" />
          <path d="M17 20 30 22 43 20M21 13l9 9 9-9" fill="none" stroke="#cdbf9f" />
          <path d="m30 16 3 4-3 4-3-4Z" fill={robe} stroke={GOLD} />
        </>
      );
    default:
      return (
        <>
          <path d="M19 25 21 10q9-4 18 0l2 15q-11-4-22 0Z" fill={robe} />
          <path d="M19 24q11-4 22 0" fill="none" stroke={GOLD} strokeWidth={3} />
        </>
      );
  }
}

export const Portrait = memo(function Portrait({ id }: { id: string }) {
  const number = Number(id.at(-1));
  const pick = (from: string[], index: number) => from[index % from.length] ?? GOLD;
  const [robe, skin, hair] = [
    pick(ROBES, number + (number >> 2)),
    pick(SKINS, number),
    pick(HAIRS, number * 3 + (number >> 2)),
  ];
  const longHair = number % 2 === 1;
  return (
    <svg aria-hidden viewBox="0 0 60 64" preserveAspectRatio="xMidYMid slice">
      <path d="M0 0H60V64H0Z" fill={mix(robe, '#120d1c', 0.62)} />
      <path d="M6 64V28a24 24 0 0 1 48 0v36Z" fill={mix(robe, '#f6dfa8', 0.42)} />
      <path
        d={
          longHair
            ? 'M18 28a12 12 0 0 1 24 0q1 12 5 22H13q4-10 5-22Z'
            : 'M18 28a12 12 0 0 1 24 0v6H18Z'
        }
        fill={hair}
      />
      <path d="M6 64q1-15 18-18h12q17 3 18 18Z" fill={robe} />
      <path d="M26 38h8v8l-4 6-4-6Z" fill={mix(skin, '#5a2e18', 0.2)} />
      <path d="m24 45 6 8 6-8 5 2-11 12-11-12Z" fill="#fbf4e2" />
      <circle cx={30} cy={58} r={2.6} fill={GOLD} />
      <ellipse cx={30} cy={31} rx={9.5} ry={11.5} fill={skin} />
      {!longHair && number % 3 !== 1 && (
        <path d="M20.5 32q3 5 9.5 3.5Q36.5 37 39.5 32 40 46 30 47T20.5 32Z" fill={hair} />
      )}
      <path d="M24.5 30.5h3M32.5 30.5h3" stroke="#2a1a14" strokeWidth={1.4} strokeLinecap="round" />
      <path
        d="M27.5 37.5q2.5 1.6 5 0"
        fill="none"
        stroke="#a8453c"
        strokeWidth={1.2}
        strokeLinecap="round"
      />
      <Headdress kind={number % 5} robe={robe} />
    </svg>
  );
});
