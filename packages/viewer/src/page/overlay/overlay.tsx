import { render } from 'preact';
import { Mask, Selectable, shownGraphics, showState } from '#components';
import { FindObjectsByType } from '#facade';
import type { Session } from '../session.js';
import { GraphicBox } from './graphic-box.js';
import { ImmediateGui } from './immediate-gui.js';
import { WorldTexts } from './world-texts.js';

/** Shows the game's UI as elements over the picture, in the order of drawing. Call it with the world current. */
export function renderOverlay(session: Session, root: HTMLElement): void {
  for (const control of FindObjectsByType(Selectable)) showState(control);
  const graphics = shownGraphics(session.engine)
    .filter(({ graphic }) => graphic.GetComponent(Mask)?.showMaskGraphic !== false)
    .map((shown) => <GraphicBox key={shown.graphic} session={session} shown={shown} />);
  render([<WorldTexts key="world" />, graphics, <ImmediateGui key="gui" world={session.world} />], root);
}
