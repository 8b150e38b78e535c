"""aiohttp's own refusals, in the same JSON as ours, and with no word of what software this is."""

from typing import Final

from aiohttp import web

from controller.web.guard import HEADERS
from controller.web.replies import ApiError

_REFUSALS: Final = {
    404: ("not_found", "There is nothing at this address."),
    405: ("bad_method", "This address does not take that method."),
    413: ("too_large", "The request is too large."),
    500: ("failed", "The request failed. See the log."),
}
_UNREADABLE: Final = ("bad_request", "The request is not HTTP, or has a bad or oversized header.")


def refusal_for(status: int) -> ApiError:
    return ApiError(status, *_REFUSALS.get(status, _UNREADABLE))


class JsonRefusals(web.RequestHandler):
    """Every response ends here, even to a request so malformed that no middleware saw it."""

    async def finish_response(
        self, request: web.BaseRequest, resp: web.StreamResponse, start_time: float | None
    ) -> tuple[web.StreamResponse, bool]:
        if resp.status >= 400 and resp.content_type == "text/plain":
            theirs, resp = resp, refusal_for(resp.status).reply()
            resp.headers.update(HEADERS)
            if "Allow" in theirs.headers:
                resp.headers["Allow"] = theirs.headers["Allow"]
            if theirs.keep_alive is False:
                resp.force_close()
        return await super().finish_response(request, resp, start_time)
