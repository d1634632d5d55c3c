export class ApiError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** Calls our server: a GET without `body`, else a POST of JSON or of a file. Throws the server's message. */
export async function send(path: string, body?: unknown, method = body === undefined ? 'GET' : 'POST') {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(path, {
    method,
    headers: isJson ? { 'content-type': 'application/json' } : {},
    body: isJson ? JSON.stringify(body) : (body as Blob | undefined),
  }).catch(() => {
    throw new ApiError('The server does not answer. Is `shelfscan serve` still running?', 0);
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: response.statusText }));
  throw new ApiError(error, response.status);
}

/** `send`, for an answer in JSON. */
export async function api<Answer>(path: string, body?: unknown, method?: string): Promise<Answer> {
  return (await send(path, body, method)).json();
}
