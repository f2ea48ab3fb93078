export { Application, RuntimePlatform } from './application/application.js';
export { LogType } from './application/application-events.js';
export type { ApplicationInfo, HostOptions, PlayerPrefsStore } from './application/host.js';
export { Awaitable } from './async/awaitable.js';
export { AwaitableCompletionSource } from './async/awaitable-completion-source.js';
export { CancellationTokenSource } from './async/cancellation-token-source.js';
export { Assert, AssertionException } from './diagnostics/assert.js';
export { Debug } from './diagnostics/debug.js';
export { Profiler, ProfilerMarker } from './diagnostics/profiler.js';
export type { DrawnShape, WorldDrawing } from './drawing/drawing.js';
export { Gizmos } from './drawing/gizmos.js';
export { JsonUtility } from './json/json-utility.js';
export { type IObjectPool, ObjectPool } from './object-pool.js';
export { PlayerPrefs } from './preferences/player-prefs.js';
export { ResourceRequest, Resources } from './resources/resources.js';
export { TextAsset } from './resources/text-asset.js';
export { type UnityAction, UnityEvent, UnityEventCallState } from './unity-event.js';
export { DownloadHandler, DownloadHandlerBuffer, UploadHandler, UploadHandlerRaw } from './web/handlers.js';
export {
  UnityWebRequest,
  type UnityWebRequestAsyncOperation,
} from './web/unity-web-request.js';
export { WWW } from './web/www.js';
export { type NamedTexts, WWWForm } from './web/www-form.js';
