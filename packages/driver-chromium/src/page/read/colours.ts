// The everyday name of a colour.

/** Each name holds up to its angle on the colour wheel. */
const HUES = Object.entries({
  red: 15,
  orange: 45,
  yellow: 70,
  green: 165,
  cyan: 195,
  blue: 258,
  purple: 315,
  pink: 345,
});
/** A fainter colour is taken for none. */
const MIN_ALPHA = 0.2;

let palette: OffscreenCanvasRenderingContext2D | null | undefined;

/** Red, green, blue and alpha, from 0 to 1. The browser converts from any other colour space. */
function channelsOf(colour: string): number[] {
  const plain = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(colour);
  if (plain) return [...plain.slice(1, 4).map((part) => Number(part) / 255), Number(plain[4] ?? 1)];
  palette ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!palette || !CSS.supports('color', colour)) return [];
  palette.clearRect(0, 0, 1, 1);
  palette.fillStyle = colour;
  palette.fillRect(0, 0, 1, 1);
  return [...palette.getImageData(0, 0, 1, 1).data].map((part) => part / 255);
}

/** Undefined for what is transparent, or is no plain colour. */
export function colourName(colour: string): string | undefined {
  const [red = 0, green = 0, blue = 0, alpha = 0] = channelsOf(colour);
  if (alpha < MIN_ALPHA) return undefined;
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const lightness = (most + least) / 2;
  if (most - least < 0.12) return lightness < 0.17 ? 'black' : lightness > 0.92 ? 'white' : 'gray';
  const angle = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const hue = HUES.find(([, end]) => (angle + 360) % 360 < end)?.[0] ?? 'red';
  if (hue === 'orange' && most < 0.7) return 'brown';
  if (hue === 'cyan' && most < 0.7) return 'teal';
  return hue === 'red' && lightness > 0.8 ? 'pink' : hue;
}
