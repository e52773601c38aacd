const SAME_CLICK = { ms: 500, pixels: 6 };

/** A button's work often puts another button in its place, which the second click of a pair would press. */
export function ignoreDoubleClicks(): void {
  let pressed: MouseEvent | undefined;
  function onClick(click: MouseEvent): void {
    // The keyboard's clicks have no count and no place.
    if (click.detail === 0) return;
    const isNear = pressed && Math.hypot(click.x - pressed.x, click.y - pressed.y) < SAME_CLICK.pixels;
    if (pressed && isNear && (click.detail > 1 || click.timeStamp - pressed.timeStamp < SAME_CLICK.ms)) {
      click.preventDefault();
      click.stopPropagation();
    } else pressed = (click.target as Element).closest("button") ? click : undefined;
  }
  addEventListener("click", onClick, { capture: true });
}
