export interface Sending {
  method: string;
  headers: Headers;
  body?: Blob | string;
  signal: AbortSignal;
}

/** As fetch, which cannot say how much of a body has gone. */
export function sendFile(
  url: string,
  { method, headers, body, signal }: Sending,
  onSent: (fraction: number) => void,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    headers.forEach((value, name) => request.setRequestHeader(name, value));
    request.upload.onprogress = ({ loaded, total }) => onSent(total ? loaded / total : 1);
    request.onload = () => resolve(new Response(request.responseText, { status: request.status }));
    request.onerror = request.onabort = () => reject(new Error("The file was not sent."));
    signal.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}
