import type { Exception } from './exceptions.js';

/** What is told of each value that an `IObservable` has. */
export interface IObserver<T> {
  /** Takes a value. */
  OnNext(value: T): void;
  /** The source has failed, and sends no more. */
  OnError(error: Exception): void;
  /** The source has ended. */
  OnCompleted(): void;
}

/** A source of values over time. */
export interface IObservable<T> {
  /** Disposing of the result ends the subscription. */
  Subscribe(observer: IObserver<T>): { Dispose(): void };
}

/** What is told how far some work has come. */
export interface IProgress<T> {
  /** Takes the latest state. */
  Report(value: T): void;
}
