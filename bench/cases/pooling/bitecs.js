import { createPooledMovers } from '../churn/pool.js';
import { batchSize } from '../churn/turnover.js';
import { rotation } from './rotation.js';

export default function setUp({ count }) {
  return rotation(count, createPooledMovers(count + batchSize(count)));
}
