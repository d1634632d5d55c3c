const NO_ANSWER = 'The server does not answer. Is `shelfscan serve` still running?';

export class ApiError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

interface SendOptions {
  method?: string;
  signal?: AbortSignal;
}

/** Calls our server: a GET without `body`, else a POST of JSON or of a file. Throws the server's message. */
export async function send(path: string, body?: unknown, options: SendOptions = {}): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(path, {
    method: body === undefined ? 'GET' : 'POST',
    headers: isJson ? { 'content-type': 'application/json' } : {},
    body: isJson ? JSON.stringify(body) : (body as Blob | undefined),
    ...options,
  }).catch(() => {
    throw new ApiError(NO_ANSWER, 0);
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: response.statusText }));
  throw new ApiError(error, response.status);
}

/** `send`, for an answer in JSON. */
export async function api<Answer>(path: string, body?: unknown, options?: SendOptions): Promise<Answer> {
  return (await send(path, body, options)).json();
}

/** `send`, for an answer that comes as lines of JSON. */
export async function* apiLines<Line>(path: string, body: unknown, options: SendOptions): AsyncGenerator<Line> {
  const reader = (await send(path, body, options)).body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; reader; ) {
    const { done, value } = await reader.read().catch(() => {
      throw new ApiError(NO_ANSWER, 0);
    });
    if (done) return;
    const lines = (rest + value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line);
  }
}
