import { renderToString } from "preact-render-to-string";
import { QrCode } from "@/client/ui/QrCode.tsx";
import type { Handlers } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId } from "@/server/http/request.ts";
import { qrCodeOf } from "@/server/qr_code.ts";

export const handler: Handlers = {
  /** A picture of its own, so that open pages follow a changed code. It looks no code up. */
  GET(request, ctx) {
    const url = `${publicOrigin(request, ctx)}/join/${readId(ctx, "code")}`;
    const picture = (
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">
        <QrCode {...qrCodeOf(url)} />
      </svg>
    );
    return new Response(renderToString(picture), { headers: { "content-type": "image/svg+xml" } });
  },
};
