// Turns what a pointer does on the picture of a screen into a phone's actions.

const SLOP_PIXELS = 8;
const HOLD_MS = 500;
const WHEEL_REST_MS = 150;

const clamp = (value, low, high) => Math.round(Math.min(Math.max(value, low), high));

export function watchGestures(screen, finger, act) {
  function point({ clientX, clientY }) {
    const { left, top, width, height } = screen.getBoundingClientRect();
    const shares = [(clientX - left) / width, (clientY - top) / height];
    return shares.map((share) => clamp(share * 1000, 0, 1000));
  }

  function follow({ clientX, clientY }) {
    Object.assign(finger.style, { left: `${clientX}px`, top: `${clientY}px` });
  }

  let down = null;
  let movedAt = null;

  screen.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    screen.setPointerCapture(event.pointerId);
    [down, movedAt, finger.hidden] = [event, null, false];
    follow(event);
  });

  screen.addEventListener("pointermove", (event) => {
    if (!down) return;
    follow(event);
    const far = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP_PIXELS;
    if (far) movedAt ??= event.timeStamp;
  });

  screen.addEventListener("pointerup", (event) => {
    if (!down) return;
    const held = (movedAt ?? event.timeStamp) - down.timeStamp >= HOLD_MS;
    if (movedAt === null) act(held ? "long_press" : "click", { points: [point(down)] });
    else act(held ? "drag" : "scroll", { points: [point(down), point(event)] });
  });

  screen.addEventListener("lostpointercapture", () => {
    [down, finger.hidden] = [null, true];
  });

  // One turn of a wheel is many events, and must be one step.
  let turned = 0;
  let rest;
  screen.addEventListener("wheel", (event) => {
    event.preventDefault();
    turned += event.deltaY;
    clearTimeout(rest);
    rest = setTimeout(() => {
      const reach = Math.sign(turned) * clamp(Math.abs(turned), 100, 300);
      const [x] = point(event);
      if (reach) act("scroll", { points: [[x, 500 + reach], [x, 500 - reach]] });
      turned = 0;
    }, WHEEL_REST_MS);
  }, { passive: false });
}
