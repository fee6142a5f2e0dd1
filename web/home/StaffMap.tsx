import type { JSX } from "preact";

type Arm = "foot" | "horse" | "guns";

function Unit(props: { x: number; y: number; turn: number; side: number; arm: Arm }): JSX.Element {
  return (
    <g
      class={`counter side-${props.side}`}
      transform={`translate(${props.x} ${props.y}) rotate(${props.turn})`}
    >
      <rect x="-19" y="-12" width="38" height="24" />
      {props.arm === "foot" && <path d="M-19-12 19 12M19-12-19 12" />}
      {props.arm === "horse" && <path d="M19-12-19 12" />}
      {props.arm === "guns" && <circle r="3.5" />}
    </g>
  );
}

/** A river crossing, as a staff officer would sketch it. */
export function StaffMap(): JSX.Element {
  return (
    <svg class="staff-map" viewBox="0 0 480 340" aria-hidden="true">
      <path
        class="grid"
        d="M80 0v340M160 0v340M240 0v340M320 0v340M400 0v340M0 80h480M0 160h480M0 240h480M0 320h480"
      />
      <g class="contours">
        <path d="M262 0c-8 40 18 78 62 98s92 34 156 14" />
        <path d="M292 0c-4 30 16 58 50 74s84 26 138 6" />
        <path d="M330 18c0 26 36 44 72 44s52-18 40-38-50-26-78-24-34 8-34 18z" />
        <path d="M366 24c2 12 20 18 34 16s16-12 6-19-42-10-40 3z" />
        <path d="M0 226c44-14 84-2 108 28s24 60 14 86" />
        <path d="M0 254c32-10 62-2 80 20s16 46 8 66" />
        <path d="M0 284c20-6 38 0 48 14s8 28 4 42" />
      </g>
      <path
        class="wood"
        d="M34 44c14-22 44-28 66-16s34 6 42 24-8 34-30 36-30 14-54 6-36-30-24-50z"
      />
      <path class="wood" d="M372 270c12-16 38-20 58-10s30 28 16 42-34 6-52 10-34-26-22-42z" />
      <path class="river" d="M-4 128c60-8 88 24 140 28s80-8 122 12 70 44 122 34 72-4 104 6" />
      <path class="road" d="M196 340c6-60 30-110 44-180S226 60 204 0" />
      <path class="bridge" d="M226 143l4 5-5 24-6 3M258 149l-6 3-5 24 4 5" />
      <g class="advance side-0">
        <path d="M222 226l10-38M222 194l10-8 6 12" />
        <path d="M330 246c22-22 40-60 24-112M347 144l7-12 12 6" />
      </g>
      <Unit x={160} y={238} turn={8} side={0} arm="foot" />
      <Unit x={216} y={248} turn={8} side={0} arm="foot" />
      <Unit x={306} y={266} turn={20} side={0} arm="horse" />
      <Unit x={74} y={258} turn={24} side={0} arm="guns" />
      <Unit x={186} y={108} turn={6} side={1} arm="foot" />
      <Unit x={272} y={112} turn={14} side={1} arm="foot" />
      <Unit x={352} y={66} turn={14} side={1} arm="guns" />
    </svg>
  );
}
