export interface ServerEvent {
  name: string;
  /** JSON. */
  data: string;
  /** Where the topic would resume after this event. It must not contain a comma. */
  position?: string;
}

export type Send = (event: ServerEvent) => void;

/** Something that an event stream can follow. */
export interface Topic {
  /**
   * Sends what has happened since `position`, and then what happens until the result is disposed
   * of. The position comes from the client, so it may be anything. May refuse, and may
   * later `end` the whole stream.
   */
  subscribe(send: Send, position: string, end: () => void): Promise<Disposable>;
}
