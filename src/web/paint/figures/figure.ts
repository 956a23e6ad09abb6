import type { Point } from '../../parts/map/geometry.ts';
import type { Thing } from '../brush.ts';
import { channelsOf, faded } from '../colour.ts';
import { type Picture, painted } from '../picture.ts';
import { rectangle } from '../shapes.ts';
import { FIGURE_BOX } from '../sizes.ts';
import { BUILDS, type Person, person } from './person.ts';

/** Light falls on the head from the left, and the feet stand in shade. */
const inTheLight =
  (thing: Thing): Thing =>
  (brush) => {
    thing(brush);
    brush.canvas.globalCompositeOperation = 'source-atop';
    const colours = [faded('#ffe9b0', 0.26), faded('#ffe9b0', 0), faded('#1b1838', 0.1), faded('#1b1838', 0.42)];
    brush.fill(rectangle(...FIGURE_BOX), brush.gradient([-30, -105], [22, 5], colours));
  };

const SCALE = 2.2;
const RIM = { width: 2.8, colour: '#fff6dc' };

/** The solid parts of a thing in one colour, without the glows around them. */
function silhouetteOf(thing: Thing, colour: string): OffscreenCanvas {
  const layer = painted({ box: FIGURE_BOX, scale: SCALE, paint: thing });
  const image = layer.getImageData(0, 0, layer.canvas.width, layer.canvas.height);
  const channels = channelsOf(colour);
  for (let place = 0; place < image.data.length; place += 4)
    image.data.set([...channels, (image.data[place + 3] ?? 0) > 200 ? 255 : 0], place);
  layer.putImageData(image, 0, 0);
  return layer.canvas;
}

/** A pale rim, as on a cardboard standee, sets a figure off from any ground. */
const withARim =
  (thing: Thing): Thing =>
  (brush) => {
    inTheLight(thing)(brush);
    const [silhouette, [x, y, width, height]] = [silhouetteOf(thing, RIM.colour), FIGURE_BOX];
    brush.canvas.globalCompositeOperation = 'destination-over';
    for (let turn = 0; turn < 2 * Math.PI; turn += 0.3)
      brush.canvas.drawImage(silhouette, x + RIM.width * Math.cos(turn), y + RIM.width * Math.sin(turn), width, height);
  };

export const figure = (thing: Thing): Picture => ({ box: FIGURE_BOX, scale: SCALE, paint: withARim(thing) });

/** Something that stands among the figures, and belongs to the ground. */
export const prop = (paint: Thing): Picture => ({ box: FIGURE_BOX, scale: SCALE, paint });

/** The head at a point, and the shoulders. */
export const closeUp = (thing: Thing, [x, y]: Point): Picture => ({
  box: [x - 20, y - 21, 40, 40],
  scale: 3,
  paint: inTheLight(thing),
});

export const portrait = (who: Person): Picture => closeUp(person(who), [1, -BUILDS[who.build].head]);
