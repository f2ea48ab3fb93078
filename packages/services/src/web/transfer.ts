import { Inbox } from '#coroutines';
import type { Core, Plugin, PluginHooks } from '#ecs-core';
import type { Engine } from '#facade';
import { exchange, type HttpRequest } from './exchange.js';
import type { DownloadHandler } from './handlers.js';

export interface TransferPlan {
  readonly request: HttpRequest;
  readonly redirectLimit: number;
  /** In seconds of real time; 0 for none. */
  readonly timeout: number;
  readonly handler: DownloadHandler | null;
  /** Told where the response came from, after any redirects. */
  readonly onResponse: (url: string) => void;
  readonly onEnd: () => void;
}

/** The longest delay that `setTimeout` takes. */
const longestTimeout = 2 ** 31 - 1;

const aborted = 'User Aborted';

/** A world's transfers that have not ended, which its disposal aborts. */
class OpenTransfers implements Plugin {
  readonly transfers = new Set<Transfer>();

  install({ onShutdown }: PluginHooks): void {
    onShutdown('Release', () => {
      for (const transfer of this.transfers) transfer.abort();
    });
  }
}

/** One request in flight. What arrives goes through the Inbox, so that a script sees it change only in EarlyUpdate. */
export class Transfer {
  status = 0;
  statusText = '';
  headers: Headers | null = null;
  receivedBytes = 0;
  /** Why no whole response came. */
  failure: string | null = null;
  ended = false;
  readonly #controller = new AbortController();
  /** Null once it has ended, so that a request that someone keeps does not keep the world. */
  #link: { readonly core: Core; readonly open: Set<Transfer>; readonly plan: TransferPlan } | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  start(engine: Engine, plan: TransferPlan): void {
    const { core } = engine;
    if (this.ended) {
      core.services.get(Inbox).post(plan.onEnd);
      return;
    }
    this.#link = { core, plan, open: engine.service(OpenTransfers).transfers.add(this) };
    this.#fetch(plan);
  }

  /** The result changes at once, and the operation completes in the next EarlyUpdate. */
  abort(): void {
    const link = this.#link;
    if (this.ended) return;
    this.#end(aborted);
    if (link) link.core.services.get(Inbox).post(link.plan.onEnd);
  }

  async #fetch({ request, redirectLimit, timeout, handler, onResponse }: TransferPlan): Promise<void> {
    // A request from OnDestroy can come too late for OpenTransfers to hear of the disposal.
    await null;
    if (this.#link?.core.disposed) this.abort();
    if (this.ended) return;
    const { signal } = this.#controller;
    if (timeout > 0) this.#timer = setTimeout(() => this.#controller.abort(), Math.min(timeout * 1000, longestTimeout));
    try {
      const { url, status, response, isOverLimit } = await exchange(request, redirectLimit, signal);
      this.#post(() => {
        onResponse(url);
        this.status = status;
        this.statusText = response.statusText;
        this.headers = response.headers;
      });
      const reader = response.body?.getReader();
      for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
        const chunk = read.value;
        this.#post(() => {
          this.receivedBytes += chunk.length;
          handler?.$chunks.push(chunk);
        });
      }
      this.#postEnd(isOverLimit ? 'Redirect limit exceeded' : null);
    } catch (error) {
      this.#postEnd(signal.aborted ? 'Request timeout' : describeFailure(error as Error, request.url));
    }
  }

  #post(change: () => void): void {
    if (this.#link) this.#link.core.services.get(Inbox).post(() => this.ended || change());
  }

  #postEnd(failure: string | null): void {
    const plan = this.#link?.plan;
    clearTimeout(this.#timer);
    this.#post(() => {
      this.#end(failure);
      if (plan?.handler) plan.handler.$done = failure === null;
      plan?.onEnd();
    });
  }

  #end(failure: string | null): void {
    this.ended = true;
    this.failure = failure;
    this.#link?.open.delete(this);
    this.#link = null;
    clearTimeout(this.#timer);
    // Without a reason it would make an error, whose stack trace holds on to the world.
    if (failure === aborted) this.#controller.abort(aborted);
  }
}

/** Node gives the real reason as the cause; browsers give none. */
function describeFailure(error: Error, url: string): string {
  const { code, message } = (error.cause ?? error) as { code?: string; message?: string };
  if (code === 'ECONNREFUSED') return 'Cannot connect to destination host';
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'Cannot resolve destination host';
  return `The request for "${url}" failed: ${message || error}`;
}
