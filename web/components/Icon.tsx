import type { JSX } from "preact";

const paths = {
  flag: "M5 21V4h14v10H5M5 4l14 10M19 4 5 14",
  home: "M3 20 12 4l9 16H3M12 12l-4 8M12 12l4 8",
  club: "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6l-7-3M8.5 13 12 9.5l3.5 3.5",
  army: "M3 8h18v11H3zM3 8l18 11M21 8 3 19M10 3v2M14 3v2",
  battle: "M4 4l13 13M20 4 7 17M14 19l5-5M10 19l-5-5M17 17l3 3M7 17l-3 3",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-4 3-6 8-6s8 2 8 6",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.3v.4M12 11.8v.4M15.5 15.3v.4",
  pin: "M12 21c-4-4.5-6-7.7-6-11a6 6 0 0 1 12 0c0 3.3-2 6.5-6 11M12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  plus: "M12 5v14M5 12h14",
  pen: "M4 20l1-5L16 4l4 4L9 19l-5 1M13.5 6.5l4 4",
  dots: "M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2M12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2M19 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2",
  tick: "M5 12.5 10 17l9-10",
  cross: "M6 6l12 12M18 6 6 18",
  warning: "M12 4 3 20h18L12 4M12 10v4M12 17v.1",
  back: "M14 6l-6 6 6 6",
  down: "M6 9l6 6 6-6",
  up: "M6 15l6-6 6 6",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  grip: "M9 6v.5M15 6v.5M9 11.8v.5M15 11.8v.5M9 17.5v.5M15 17.5v.5",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
