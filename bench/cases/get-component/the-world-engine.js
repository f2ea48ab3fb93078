import { Component, startTheWorldEngine } from '../../engines/the-world-engine.js';
import { lookUps } from './look-ups.js';

export default function setUp(params) {
  const { spawn } = startTheWorldEngine();
  return lookUps(
    params,
    Component,
    (classes) => spawn(...classes),
    (object, type) => object.getComponent(type),
  );
}
