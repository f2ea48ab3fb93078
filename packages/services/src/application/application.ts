import { currentCore, describeValue, type EngineEvent } from '#ecs-core';
import { currentEngine } from '#facade';
import { ApplicationEvents, type LogType } from './application-events.js';
import { type ApplicationInfo, Host } from './host.js';

/** Where a program runs. `Application.platform` is never an editor or a phone. */
export enum RuntimePlatform {
  /** Unity's editor on macOS. */
  OSXEditor = 0,
  /** Node on macOS. */
  OSXPlayer = 1,
  /** Node on Windows. */
  WindowsPlayer = 2,
  /** Unity's editor on Windows. */
  WindowsEditor = 7,
  /** An iOS app. */
  IPhonePlayer = 8,
  /** An Android app. */
  Android = 11,
  /** Node on any other system. */
  LinuxPlayer = 13,
  /** Unity's editor on Linux. */
  LinuxEditor = 16,
  /** A browser. */
  WebGLPlayer = 17,
}

/** The current world as a running program. */
export class Application {
  private constructor() {}

  /** Always true, as there is no edit mode. */
  static get isPlaying(): boolean {
    return true;
  }

  /** Always false. */
  static get isEditor(): boolean {
    return false;
  }

  /** Always true. */
  static get isFocused(): boolean {
    return true;
  }

  /** Always false. */
  static get isMobilePlatform(): boolean {
    return false;
  }

  /** Whether there is no page to draw on, as in Node or a worker. */
  static get isBatchMode(): boolean {
    return typeof document === 'undefined';
  }

  /** The system's player in Node, and `WebGLPlayer` in a browser. */
  static get platform(): RuntimePlatform {
    const system = (globalThis as { process?: { platform?: string } }).process?.platform;
    if (system === 'win32') return RuntimePlatform.WindowsPlayer;
    if (system === 'darwin') return RuntimePlatform.OSXPlayer;
    return system ? RuntimePlatform.LinuxPlayer : RuntimePlatform.WebGLPlayer;
  }

  /** The frame rate that `world.start()` aims at, or -1 for its default. Plain steps ignore it. */
  static get targetFrameRate(): number {
    return currentCore().clock.targetFrameRate;
  }
  static set targetFrameRate(rate: number) {
    currentCore().clock.targetFrameRate = rate;
  }

  /** Whether scripts ask to run without the focus. It has no effect. */
  static get runInBackground(): boolean {
    return currentEngine().service(Host).runInBackground;
  }
  static set runInBackground(run: boolean) {
    currentEngine().service(Host).runInBackground = run;
  }

  /** From the world's `application` option, or "playerloop". */
  static get productName(): string {
    return info('productName') ?? 'playerloop';
  }

  /** From the world's `application` option, or "DefaultCompany". */
  static get companyName(): string {
    return info('companyName') ?? 'DefaultCompany';
  }

  /** From the world's `application` option, or "1.0". */
  static get version(): string {
    return info('version') ?? '1.0';
  }

  /** The folder of the program's data: from the world's `application` option, or ".". */
  static get dataPath(): string {
    return info('dataPath') ?? '.';
  }

  /** The folder for saved data: from the world's `application` option, or `dataPath`. */
  static get persistentDataPath(): string {
    return info('persistentDataPath') ?? Application.dataPath;
  }

  /** From the world's `application` option, or "StreamingAssets" in `dataPath`. */
  static get streamingAssetsPath(): string {
    return info('streamingAssetsPath') ?? `${Application.dataPath}/StreamingAssets`;
  }

  /** The folder for temporary data: from the world's `application` option, or `persistentDataPath`. */
  static get temporaryCachePath(): string {
    return info('temporaryCachePath') ?? Application.persistentDataPath;
  }

  /** Raised when the world is disposed of, before OnApplicationQuit. */
  static get quitting(): EngineEvent<[]> {
    return events().quitting;
  }

  /** Raised by `Quit`. A listener that returns false cancels it. */
  static get wantsToQuit(): Record<'add' | 'remove', (listener: () => boolean, target?: object) => void> {
    return events().wantsToQuit;
  }

  /** Raised for each message in the world's log. Only an exception has a stack trace. */
  static get logMessageReceived(): EngineEvent<[message: string, stackTrace: string, type: LogType]> {
    return events().logMessageReceived;
  }

  /** Asks the host to end the run after this frame. It sets `world.quitCode`, and stops `world.start()`. */
  static Quit(exitCode = 0): void {
    if (!Number.isInteger(exitCode)) {
      throw new TypeError(`Application.Quit got ${describeValue(exitCode)}. Pass a whole number, or nothing for 0.`);
    }
    const host = currentEngine().service(Host);
    if (host.quitCode !== undefined || !events().mayQuit()) return;
    host.quitCode = exitCode;
    host.stopRealTime();
  }

  /** Not supported: it logs a warning and opens nothing. */
  static OpenURL(url: string): void {
    currentEngine().log.warning(`Application.OpenURL is not supported, so ${describeValue(url)} was not opened.`);
  }
}

function info(name: keyof ApplicationInfo): string | undefined {
  const { options, project } = currentEngine().service(Host);
  return options.application?.[name] ?? project[name];
}

function events(): ApplicationEvents {
  return currentEngine().service(ApplicationEvents);
}
