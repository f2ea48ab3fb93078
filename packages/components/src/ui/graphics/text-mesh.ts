import { Component } from '#facade';
import { bool, builtIn, choice, color, float, int, reference, string } from '#schema';
import { Font, FontStyle, TextAnchor } from './text-style.js';

/** Text in the world, in the object's XY plane. */
export class TextMesh extends builtIn(Component, {
  name: 'TextMesh',
  classId: 102,
  properties: {
    /** What it says. */
    text: string(),
    /** The face of its letters. */
    font: reference(() => Font).noEffect(),
    /** Its colour. */
    color: color(),
    /** The height of the letters, in tenths of `characterSize`; 0 means 13. */
    fontSize: int(),
    /** Their weight and slant. */
    fontStyle: choice(FontStyle),
    /** What that height is multiplied by. */
    characterSize: float(1),
    /** Whether tags count. */
    richText: bool(true),
    /** The point of the text that lies at the object's position. */
    anchor: choice(TextAnchor),
  },
}) {}
