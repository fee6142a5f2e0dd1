// A map must not trap the page. Like any box that scrolls, it passes on what it has no use for.
import type { Map as LeafletMap } from "leaflet";
import type { Camera } from "./camera";

function pageCanScroll(upward: boolean): boolean {
  return upward ? scrollY > 0 : scrollY + innerHeight < document.documentElement.scrollHeight - 1;
}

export function shareScrolling(
  map: LeafletMap,
  camera: Camera,
  drawing: () => boolean,
  signal: AbortSignal,
): void {
  const surface = map.getContainer();
  let start: Touch | undefined;
  let pages: boolean | undefined;

  /** One finger, going up or down, where the map has no more to show. */
  function isForPage({ touches }: TouchEvent): boolean {
    const [touch] = touches;
    if (!start || !touch || touches.length > 1 || drawing()) return false;
    const [across, down] = [touch.clientX - start.clientX, touch.clientY - start.clientY];
    const upward = down > 0;
    return (
      Math.abs(down) > Math.abs(across) &&
      pageCanScroll(upward) &&
      !camera.hasMore(upward ? "above" : "below")
    );
  }

  function touchStart({ touches }: TouchEvent): void {
    [start, pages] = [touches[0], undefined];
  }

  // A swipe's first movement decides whose it is. The page's never reaches Leaflet.
  function touchMove(event: TouchEvent): void {
    pages ??= isForPage(event);
    if (pages) event.stopPropagation();
    else if (event.cancelable) event.preventDefault();
  }

  // The wheel scrolls the page past a map that has not been clicked. A touchpad's pinch comes as
  // the wheel with Ctrl.
  function wheel(event: WheelEvent): void {
    if (event.ctrlKey || document.activeElement === surface) map.scrollWheelZoom.enable();
    else map.scrollWheelZoom.disable();
  }

  const first = { capture: true, passive: false, signal };
  surface.addEventListener("touchstart", touchStart, first);
  surface.addEventListener("touchmove", touchMove, first);
  surface.parentElement?.addEventListener("wheel", wheel, first);
}
